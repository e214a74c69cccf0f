<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- The system bars stay, see-through: a traveller wants the time and the battery. -->
    <style name="Game" parent="@android:style/Theme.Material.NoActionBar">
        <item name="android:windowBackground">@android:color/black</item>
        <item name="android:statusBarColor">@android:color/transparent</item>
        <item name="android:navigationBarColor">@android:color/transparent</item>
    </style>
</resources>
