<?xml version="1.0" encoding="utf-8"?>
<!-- The end of a metro line, for the status bar. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="24dp" android:height="24dp" android:viewportWidth="24" android:viewportHeight="24">
    <path
        android:pathData="M2.5,12 H9 a6,6 0 0 1 12,0 a6,6 0 0 1 -12,0"
        android:strokeColor="#ffffffff"
        android:strokeLineCap="round"
        android:strokeWidth="3" />
</vector>
