<?xml version="1.0" encoding="utf-8"?>
<!-- What Android shows while the game is not running. All other text comes from the game. -->
<resources>
    <string name="name">Last Stop</string>
    <string name="warnings">Get-off warnings</string>
    <string name="following">Following a ride</string>
</resources>
