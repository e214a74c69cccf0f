<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="warnings">Warnung vor dem Aussteigen</string>
    <string name="following">Fahrt wird verfolgt</string>
</resources>
