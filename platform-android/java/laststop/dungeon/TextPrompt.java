package laststop.dungeon;

import android.app.Activity;
import android.app.AlertDialog;
import android.content.DialogInterface;
import android.text.InputType;
import android.view.KeyEvent;
import android.view.WindowManager;
import android.view.inputmethod.EditorInfo;
import android.widget.EditText;
import android.widget.TextView;

/** Android's own text field, in a dialog. The game gets one answer, however it closes. */
final class TextPrompt
        implements DialogInterface.OnClickListener, DialogInterface.OnDismissListener, TextView.OnEditorActionListener {
    private final EditText field;
    private final AlertDialog dialog;
    private String answer;

    TextPrompt(Activity activity, String title, String example, String text, String accept, String cancel) {
        field = new EditText(activity);
        field.setInputType(InputType.TYPE_CLASS_TEXT);
        field.setImeOptions(EditorInfo.IME_ACTION_DONE);
        field.setHint(example);
        field.setText(text);
        field.selectAll();
        field.setOnEditorActionListener(this);
        field.requestFocus();
        dialog = new AlertDialog.Builder(activity)
                .setTitle(title)
                .setView(field)
                .setPositiveButton(accept, this)
                .setNegativeButton(cancel, null)
                .setOnDismissListener(this)
                .create();
        dialog.getWindow().setSoftInputMode(WindowManager.LayoutParams.SOFT_INPUT_STATE_ALWAYS_VISIBLE);
        dialog.show();
    }

    void close() {
        dialog.dismiss();
    }

    @Override public void onClick(DialogInterface source, int button) {
        answer = field.getText().toString();
    }

    @Override public boolean onEditorAction(TextView view, int action, KeyEvent key) {
        onClick(dialog, DialogInterface.BUTTON_POSITIVE);
        close();
        return true;
    }

    @Override public void onDismiss(DialogInterface source) {
        Game.typed(answer);
    }
}
