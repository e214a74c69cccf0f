//! The view that takes touches, and miniquad's inside it.

use macroquad::miniquad::{self, TouchPhase};
use objc2::rc::Retained;
use objc2::{MainThreadMarker, MainThreadOnly, define_class, msg_send};
use objc2_foundation::NSSet;
use objc2_ui_kit::{UIEdgeInsets, UIEvent, UITouch, UIView, UIViewController};
use ride::Insets;

use super::{HUB, frames};

/// `GLKViewDrawableMultisample4X`. miniquad ignores its own `sample_count` here.
const FOUR_SAMPLES: i32 = 1;

define_class!(
    // SAFETY: UIView may be subclassed, this class has no `Drop`, and each method has UIView's signature.
    #[unsafe(super(UIView))]
    pub struct TouchView;

    impl TouchView {
        #[unsafe(method(touchesBegan:withEvent:))]
        fn began(&self, touches: &NSSet<UITouch>, _event: Option<&UIEvent>) {
            self.pass_on(touches, TouchPhase::Started);
        }

        #[unsafe(method(touchesMoved:withEvent:))]
        fn moved(&self, touches: &NSSet<UITouch>, _event: Option<&UIEvent>) {
            self.pass_on(touches, TouchPhase::Moved);
        }

        #[unsafe(method(touchesEnded:withEvent:))]
        fn ended(&self, touches: &NSSet<UITouch>, _event: Option<&UIEvent>) {
            self.pass_on(touches, TouchPhase::Ended);
        }

        #[unsafe(method(touchesCancelled:withEvent:))]
        fn cancelled(&self, touches: &NSSet<UITouch>, _event: Option<&UIEvent>) {
            self.pass_on(touches, TouchPhase::Cancelled);
        }

        #[unsafe(method(safeAreaInsetsDidChange))]
        fn insets_changed(&self) {
            let UIEdgeInsets { top, right, bottom, left } = self.safeAreaInsets();
            let [top, right, bottom, left] = [top, right, bottom, left].map(pixels);
            HUB.set_insets(Insets { top, right, bottom, left });
        }
    }
);

impl TouchView {
    /// Takes the picture out of miniquad's own window, which belongs to no scene.
    pub fn around_picture(main: MainThreadMarker) -> Retained<Self> {
        let picture = picture();
        let controller = picture.nextResponder().and_then(|next| next.downcast::<UIViewController>().ok());
        if let Some(controller) = controller {
            if let Some(window) = picture.window() {
                window.setHidden(true);
                window.setRootViewController(None);
            }
            controller.setView(None);
            // SAFETY: the picture is a GLKView. It is set only once, since miniquad keeps the framebuffer's id.
            let () = unsafe { msg_send![picture, setDrawableMultisample: FOUR_SAMPLES] };
        }
        picture.setUserInteractionEnabled(false);

        // SAFETY: it is UIView's initialiser, and this class adds no fields.
        let view: Retained<Self> = unsafe { msg_send![Self::alloc(main), initWithFrame: picture.frame()] };
        view.setMultipleTouchEnabled(true);
        view.addSubview(picture);
        view
    }

    fn pass_on(&self, touches: &NSSet<UITouch>, phase: TouchPhase) {
        for touch in touches {
            // UIKit keeps one object for a finger, from when it lands until it lifts.
            let (id, at) = (Retained::as_ptr(&touch) as u64, touch.locationInView(Some(self)));
            frames::touch(phase, id, pixels(at.x), pixels(at.y));
        }
    }
}

/// miniquad's GLKView.
pub fn picture() -> &'static UIView {
    // SAFETY: miniquad makes it as the app launches, before any scene connects, and never releases it.
    unsafe { &*miniquad::window::apple_view().cast() }
}

fn pixels(points: f64) -> f32 {
    (points * picture().contentScaleFactor()) as f32
}
