//! What was on the screen.

use hunch_language::{Piece, PieceKind};

/// Everything that the code printed, with a line break where a line was typed.
pub fn printed(transcript: &[Piece]) -> String {
    let text = |piece: &Piece| match piece.kind {
        PieceKind::Typed => "\n".into(),
        PieceKind::Dialog => format!("{}\n", piece.text),
        _ => piece.text.clone(),
    };
    transcript.iter().map(text).collect()
}

/// The last line printed after the last typed one, where a program's answer usually is.
pub fn last_result_line(transcript: &[Piece]) -> Option<String> {
    lines_since_typing(transcript).pop()
}

/// Those that are not blank.
pub fn lines_since_typing(transcript: &[Piece]) -> Vec<String> {
    let since = printed(transcript.rsplit(|piece| piece.kind == PieceKind::Typed).next().unwrap_or_default());
    let is_frame = |line: &&str| line.starts_with("\tat ") || line.starts_with("\t... ");
    since
        .lines()
        .filter(|line| !is_frame(line))
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .map(String::from)
        .collect()
}
