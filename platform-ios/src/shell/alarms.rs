//! Get-off warnings. iOS keeps them, so they come even if the game has been killed.

use block2::RcBlock;
use native::{Alarm, clock};
use objc2::runtime::Bool;
use objc2_foundation::{NSArray, NSError, NSString};
use objc2_user_notifications::{
    UNAuthorizationOptions, UNMutableNotificationContent, UNNotificationRequest, UNNotificationSound,
    UNTimeIntervalNotificationTrigger, UNUserNotificationCenter,
};

/// iOS throws an exception at a delay of zero.
const SHORTEST_DELAY: f64 = 1.0;

pub fn ask() {
    let options = UNAuthorizationOptions::Alert | UNAuthorizationOptions::Sound;
    UNUserNotificationCenter::currentNotificationCenter().requestAuthorizationWithOptions_completionHandler(
        options,
        &RcBlock::new(|_: Bool, _: *mut NSError| ()),
    );
}

pub fn set(slot: usize, alarm: Option<Alarm>) {
    let (centre, id) =
        (UNUserNotificationCenter::currentNotificationCenter(), NSString::from_str(&slot.to_string()));
    let Some(alarm) = alarm else {
        return centre.removePendingNotificationRequestsWithIdentifiers(&NSArray::from_retained_slice(&[id]));
    };
    let content = UNMutableNotificationContent::new();
    content.setTitle(&NSString::from_str(alarm.title));
    content.setBody(&NSString::from_str(alarm.body));
    content.setSound(Some(&UNNotificationSound::defaultSound()));
    let delay = alarm.at.saturating_sub(clock::uptime()).as_secs_f64().max(SHORTEST_DELAY);
    let trigger = UNTimeIntervalNotificationTrigger::triggerWithTimeInterval_repeats(delay, false);
    let request = UNNotificationRequest::requestWithIdentifier_content_trigger(&id, &content, Some(&trigger));
    centre.addNotificationRequest_withCompletionHandler(&request, None);
}

/// Takes down the warnings that have been given.
pub fn dismiss() {
    UNUserNotificationCenter::currentNotificationCenter().removeAllDeliveredNotifications();
}
