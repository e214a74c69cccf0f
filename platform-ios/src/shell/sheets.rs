//! The system's own text field and share sheet.

use std::ptr::NonNull;

use block2::RcBlock;
use objc2::MainThreadOnly;
use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2_foundation::{NSArray, NSString};
use objc2_ui_kit::{
    UIActivityViewController, UIAlertAction, UIAlertActionStyle, UIAlertController, UIAlertControllerStyle,
    UITextField, UIViewController,
};
use ride::{Prompt, Signal};

use super::{HUB, main_thread, view};

pub fn ask_text(prompt: &Prompt) {
    let (title, style) = (NSString::from_str(&prompt.title), UIAlertControllerStyle::Alert);
    let alert = UIAlertController::alertControllerWithTitle_message_preferredStyle(
        Some(&title),
        None,
        style,
        main_thread(),
    );
    alert.addTextFieldWithConfigurationHandler(None);
    let field = alert.textFields().and_then(|fields| fields.firstObject());
    if let Some(field) = &field {
        field.setPlaceholder(Some(&NSString::from_str(&prompt.example)));
        field.setText(Some(&NSString::from_str(&prompt.text)));
    }
    let accept = answer(&prompt.accept, UIAlertActionStyle::Default, field);
    alert.addAction(&answer(&prompt.cancel, UIAlertActionStyle::Cancel, None));
    alert.addAction(&accept);
    alert.setPreferredAction(Some(&accept));
    if !present(&alert) {
        HUB.signal(Signal::Typed(None));
    }
}

/// A button that gives the game what a field holds, or nothing.
fn answer(
    label: &str,
    style: UIAlertActionStyle,
    field: Option<Retained<UITextField>>,
) -> Retained<UIAlertAction> {
    let pressed = RcBlock::new(move |_: NonNull<UIAlertAction>| {
        HUB.signal(Signal::Typed(field.as_ref().and_then(|field| field.text()).map(|text| text.to_string())));
    });
    UIAlertAction::actionWithTitle_style_handler(
        Some(&NSString::from_str(label)),
        style,
        Some(&pressed),
        main_thread(),
    )
}

/// `item` is a string, or the URL of a file.
pub fn share(item: &AnyObject) {
    let items = NSArray::from_slice(&[item]);
    let sheet = UIActivityViewController::alloc(main_thread());
    // SAFETY: both are among the things that can be shared.
    let sheet =
        unsafe { UIActivityViewController::initWithActivityItems_applicationActivities(sheet, &items, None) };
    present(&sheet);
}

/// `false` if there is no window, or another sheet is up.
pub fn present(sheet: &UIViewController) -> bool {
    let root = view::picture().window().and_then(|window| window.rootViewController());
    let free = root.filter(|root| root.presentedViewController().is_none());
    free.map(|root| root.presentViewController_animated_completion(sheet, true, None)).is_some()
}
