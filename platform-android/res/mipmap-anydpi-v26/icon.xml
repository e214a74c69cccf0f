<?xml version="1.0" encoding="utf-8"?>
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
    <background android:drawable="@android:color/black" />
    <foreground>
        <!-- A launcher shows the middle two thirds of a layer, and the picture needs four fifths. -->
        <inset android:drawable="@mipmap/picture" android:inset="10%" />
    </foreground>
</adaptive-icon>
