### Settings

settings-title = Settings
settings-foot =
    More heat makes tougher monsters, from the next ride.
    Letters: Noto Sans, under the SIL Open Font License.
setting-off = Off
setting-on = On
setting-camera = Camera
setting-overhead = Overhead
setting-first-person = First person
setting-dash = Dash
setting-flick = Flick
setting-double-tap = Double-tap
setting-hand = Hand
setting-left = Left
setting-right = Right
setting-sound = Sound
setting-shake = Screen shake
setting-battery = Battery saver
setting-heat = Heat
