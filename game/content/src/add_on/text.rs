//! From a file's bytes to text that is safe to parse.

use crate::ContentError;

const MAX_SCRIPT_BYTES: usize = 16 << 10;
/// Of one Fluent message. Its parser recurses for each bracket, with no limit of its own.
const MAX_MESSAGE_BYTES: usize = 2_000;
const MAX_MESSAGE_BRACKETS: usize = 64;

pub fn decode(path: &str, bytes: &[u8]) -> Result<String, ContentError> {
    let text = str::from_utf8(bytes).map_err(|error| error.valid_up_to());
    // UTF-16 with no mark at its start passes for UTF-8, but for its zeros.
    let text = text.and_then(|text| text.find('\0').map_or(Ok(text), Err)).map_err(|offset| {
        ContentError::new(path, "this is not UTF-8: save the file as UTF-8 text")
            .at(&String::from_utf8_lossy(bytes), offset)
    })?;
    let text = text.replace('\u{feff}', "").replace("\r\n", "\n").replace('\r', "\n");
    if path.ends_with(".rhai") && text.len() > MAX_SCRIPT_BYTES {
        return Err(ContentError::new(path, format!("a script has at most {} KB", MAX_SCRIPT_BYTES >> 10)));
    }
    if path.ends_with(".ftl") {
        check_messages(path, &text)?;
    }
    Ok(text)
}

fn check_messages(path: &str, text: &str) -> Result<(), ContentError> {
    let is_key = |key: &str| {
        key.starts_with(|letter: char| letter.is_ascii_alphabetic() || letter == '-')
            && key.trim_end().chars().all(|letter| letter.is_ascii_alphanumeric() || "_-".contains(letter))
    };
    let (mut bytes, mut brackets) = (0, 0);
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.starts_with('#')) {
        let refuse = |cause: String| Err(ContentError::new(path, cause).on_line(Some(number)));
        if let Some((key, _)) = line.split_once('=') {
            if is_key(key) {
                (bytes, brackets) = (0, 0);
            } else if is_key(key.trim_start()) && key.contains('-') {
                // Fluent would take it for more of the text above.
                return refuse(format!("`{}` must start at the line's left edge", key.trim()));
            }
        }
        bytes += line.len();
        brackets += line.matches(['{', '(']).count();
        if bytes > MAX_MESSAGE_BYTES || brackets > MAX_MESSAGE_BRACKETS {
            return refuse(format!(
                "a text has at most {MAX_MESSAGE_BYTES} bytes and {MAX_MESSAGE_BRACKETS} brackets"
            ));
        }
    }
    Ok(())
}
