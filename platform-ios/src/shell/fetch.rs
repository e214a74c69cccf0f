//! One HTTP GET, through the system's client.

use std::sync::{Mutex, MutexGuard, PoisonError};

use objc2::rc::Retained;
use objc2::runtime::ProtocolObject;
use objc2::{AnyThread, DefinedClass, define_class, msg_send};
use objc2_foundation::{
    NSData, NSError, NSHTTPURLResponse, NSMutableURLRequest, NSObject, NSObjectProtocol, NSOperationQueue,
    NSString, NSURL, NSURLSession, NSURLSessionConfiguration, NSURLSessionDataDelegate, NSURLSessionDataTask,
    NSURLSessionDelegate, NSURLSessionTask, NSURLSessionTaskDelegate, ns_string,
};
use ride::{Response, Signal};

use super::HUB;

struct State {
    id: u32,
    body: Mutex<Vec<u8>>,
}

define_class!(
    // SAFETY: NSObject may be subclassed, this class has no `Drop`, and the signatures are the protocols'.
    #[unsafe(super(NSObject))]
    #[ivars = State]
    struct Fetch;

    unsafe impl NSObjectProtocol for Fetch {}

    unsafe impl NSURLSessionDelegate for Fetch {}

    unsafe impl NSURLSessionDataDelegate for Fetch {
        #[unsafe(method(URLSession:dataTask:didReceiveData:))]
        fn received(&self, _session: &NSURLSession, task: &NSURLSessionDataTask, data: &NSData) {
            let mut body = self.body();
            body.extend(data.to_vec());
            if body.len() > Response::MAX_BYTES {
                task.cancel();
            }
        }
    }

    unsafe impl NSURLSessionTaskDelegate for Fetch {
        #[unsafe(method(URLSession:task:didCompleteWithError:))]
        fn completed(&self, _session: &NSURLSession, task: &NSURLSessionTask, error: Option<&NSError>) {
            HUB.signal(Signal::Fetched(self.ivars().id, self.outcome(task, error)));
        }
    }
);

impl Fetch {
    fn body(&self) -> MutexGuard<'_, Vec<u8>> {
        self.ivars().body.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn outcome(&self, task: &NSURLSessionTask, error: Option<&NSError>) -> Result<Response, String> {
        let body = std::mem::take(&mut *self.body());
        if body.len() > Response::MAX_BYTES {
            return Err(format!("the answer is over {} bytes", Response::MAX_BYTES));
        }
        if let Some(error) = error {
            return Err(error.localizedDescription().to_string());
        }
        let response = task.response().and_then(|response| response.downcast::<NSHTTPURLResponse>().ok());
        Ok(Response { status: response.ok_or(NOT_WEB)?.statusCode() as u16, body })
    }
}

const NOT_WEB: &str = "it is not a web address";

pub fn start(id: u32, url: &str) {
    let Some(url) = NSURL::URLWithString(&NSString::from_str(url)) else {
        return HUB.signal(Signal::Fetched(id, Err(NOT_WEB.into())));
    };
    let request = NSMutableURLRequest::requestWithURL(&url);
    request.setValue_forHTTPHeaderField(
        Some(&NSString::from_str(&services::user_agent())),
        ns_string!("User-Agent"),
    );
    // It keeps no cache or cookie, which would tell where the player has searched.
    let settings = NSURLSessionConfiguration::ephemeralSessionConfiguration();
    settings.setTimeoutIntervalForResource(Response::TIMEOUT.as_secs_f64());
    // SAFETY: `init` is NSObject's. The session retains its delegate, and calls it on the main queue.
    let session = unsafe {
        let fetch: Retained<Fetch> =
            msg_send![super(Fetch::alloc().set_ivars(State { id, body: Mutex::default() })), init];
        let (delegate, main) = (ProtocolObject::from_ref(&*fetch), NSOperationQueue::mainQueue());
        NSURLSession::sessionWithConfiguration_delegate_delegateQueue(&settings, Some(delegate), Some(&main))
    };
    session.dataTaskWithRequest(&request).resume();
    session.finishTasksAndInvalidate();
}
