//! Files to and from the player.

use std::fs;

use objc2::rc::Retained;
use objc2::runtime::ProtocolObject;
use objc2::{MainThreadOnly, define_class, msg_send};
use objc2_foundation::{NSArray, NSObject, NSObjectProtocol, NSString, NSTemporaryDirectory, NSURL};
use objc2_ui_kit::{UIDocumentPickerDelegate, UIDocumentPickerViewController};
use ride::{File, Signal};

use super::{HUB, main_thread, sheets};

thread_local! {
    /// A picker does not keep its delegate alive.
    static RECEIVER: Retained<Receiver> = {
        // SAFETY: `init` is NSObject's.
        unsafe { msg_send![Receiver::alloc(main_thread()), init] }
    };
}

define_class!(
    // SAFETY: NSObject may be subclassed, and this class has no `Drop`.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    struct Receiver;

    // SAFETY: here and below, each method has the signature that its protocol declares.
    unsafe impl NSObjectProtocol for Receiver {}

    unsafe impl UIDocumentPickerDelegate for Receiver {
        #[unsafe(method(documentPicker:didPickDocumentsAtURLs:))]
        fn picked(&self, _picker: &UIDocumentPickerViewController, urls: &NSArray<NSURL>) {
            // It is the app's own copy.
            if let Some(path) = urls.firstObject().and_then(|url| url.to_file_path()) {
                HUB.signal(Signal::Picked(native::read_picked(&path)));
                _ = fs::remove_file(path);
            }
        }
    }
);

#[expect(deprecated, reason = "what replaces it needs another framework")]
pub fn pick() {
    let picker = UIDocumentPickerViewController::initWithDocumentTypes_inMode(
        UIDocumentPickerViewController::alloc(main_thread()),
        &NSArray::from_retained_slice(&[NSString::from_str("public.data")]),
        objc2_ui_kit::UIDocumentPickerMode::Import,
    );
    RECEIVER.with(|receiver| picker.setDelegate(Some(ProtocolObject::from_ref(&**receiver))));
    sheets::present(&picker);
}

pub fn export(file: &File) {
    let path = std::path::Path::new(&NSTemporaryDirectory().to_string()).join(file.safe_name());
    match fs::write(&path, &file.bytes) {
        Ok(()) => NSURL::from_file_path(&path).iter().for_each(|url| sheets::share(url)),
        Err(error) => HUB.signal(Signal::Exported(Err(error.to_string()))),
    }
}
