<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="warnings">Avisos para bajar</string>
    <string name="following">Siguiendo un viaje</string>
</resources>
