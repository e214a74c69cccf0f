package android.window;

/** Since API 33. */
public interface OnBackInvokedDispatcher {
    void registerOnBackInvokedCallback(int priority, OnBackInvokedCallback callback);
}
