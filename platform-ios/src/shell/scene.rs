//! The app's window, its comings and goings, and the links that open it.

use std::cell::RefCell;

use objc2::rc::{Allocated, Retained};
use objc2::{DefinedClass, MainThreadOnly, define_class, msg_send};
use objc2_foundation::{NSObjectProtocol, NSSet};
use objc2_ui_kit::{
    UIOpenURLContext, UIResponder, UIScene, UISceneConnectionOptions, UISceneDelegate, UISceneSession,
    UIViewController, UIWindow, UIWindowScene, UIWindowSceneDelegate,
};
use ride::Signal;

use super::view::TouchView;
use super::{HUB, alarms, frames, locator, speaker};

define_class!(
    // SAFETY: UIResponder may be subclassed, and this class has no `Drop`.
    #[unsafe(super(UIResponder))]
    #[name = "LastStopScene"]
    #[ivars = RefCell<Option<Retained<UIWindow>>>]
    pub struct Scene;

    impl Scene {
        #[unsafe(method_id(init))]
        fn init(this: Allocated<Self>) -> Retained<Self> {
            // SAFETY: it is NSObject's `init`.
            unsafe { msg_send![super(this.set_ivars(RefCell::default())), init] }
        }
    }

    // SAFETY: here and below, each method has the signature that its protocol declares.
    unsafe impl NSObjectProtocol for Scene {}

    unsafe impl UISceneDelegate for Scene {
        #[unsafe(method(scene:willConnectToSession:options:))]
        fn connect(&self, scene: &UIScene, _session: &UISceneSession, options: &UISceneConnectionOptions) {
            self.ivars().replace(scene.downcast_ref().map(open_window));
            locator::report_status();
            // SAFETY: it is the getter of a set, which in spite of its header is nil when there are no links.
            let links: Option<Retained<NSSet<UIOpenURLContext>>> = unsafe { msg_send![options, URLContexts] };
            links.iter().for_each(|links| open_links(links));
        }

        #[unsafe(method(scene:openURLContexts:))]
        fn open(&self, _scene: &UIScene, links: &NSSet<UIOpenURLContext>) {
            open_links(links);
        }

        #[unsafe(method(sceneDidBecomeActive:))]
        fn resume(&self, _scene: &UIScene) {
            alarms::dismiss();
            locator::report_status();
            frames::show(true);
            HUB.show(true);
        }

        #[unsafe(method(sceneWillResignActive:))]
        fn pause(&self, _scene: &UIScene) {
            frames::show(false);
            HUB.show(false);
            speaker::stop();
        }
    }

    unsafe impl UIWindowSceneDelegate for Scene {}
);

fn open_window(scene: &UIWindowScene) -> Retained<UIWindow> {
    let window = UIWindow::initWithWindowScene(UIWindow::alloc(scene.mtm()), scene);
    let controller = UIViewController::new(scene.mtm());
    controller.setView(Some(&TouchView::around_picture(scene.mtm())));
    window.setRootViewController(Some(&controller));
    window.makeKeyAndVisible();
    window
}

fn open_links(links: &NSSet<UIOpenURLContext>) {
    for link in links.iter().filter_map(|link| link.URL().absoluteString()) {
        HUB.signal(Signal::Opened(link.to_string()));
    }
}
