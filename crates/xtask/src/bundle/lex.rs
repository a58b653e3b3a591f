//! Just enough of Rust's lexer to tell code from comments and literals.

/// Cuts `source` into words, literals, comments, runs of white space, `::` and single signs.
///
/// The error is the line of a literal or comment that never ends.
pub(super) fn tokens(source: &str) -> Result<Vec<&str>, usize> {
    let (mut tokens, mut rest) = (Vec::new(), source);
    while !rest.is_empty() {
        let line = || source[..source.len() - rest.len()].split('\n').count();
        let length = length(rest).ok_or_else(line)?;
        tokens.push(&rest[..length]);
        rest = &rest[length..];
    }
    Ok(tokens)
}

pub(super) fn is_space(token: &str) -> bool {
    token.starts_with(char::is_whitespace)
}

pub(super) fn is_code(token: &str) -> bool {
    !is_space(token) && !token.starts_with("//") && !token.starts_with("/*")
}

fn length(text: &str) -> Option<usize> {
    let run = |test: fn(char) -> bool| text.len() - text.trim_start_matches(test).len();
    let mut chars = text.chars();
    match (chars.next()?, chars.next(), chars.next()) {
        ('/', Some('/'), _) => Some(run(|c| c != '\n')),
        ('/', Some('*'), _) => block_comment(text),
        (':', Some(':'), _) => Some(2),
        // Any other `'` starts a lifetime.
        ('"', ..) | ('\'', Some('\\'), _) | ('\'', _, Some('\'')) => quoted(text.as_bytes()),
        (c, ..) if c.is_whitespace() => Some(run(char::is_whitespace)),
        (c, ..) if c.is_alphanumeric() || c == '_' => {
            let (word, rest) = text.split_at(run(|c| c.is_alphanumeric() || c == '_'));
            let body = rest.trim_start_matches('#').strip_prefix('"');
            match body.filter(|_| matches!(word, "r" | "br" | "cr")) {
                None => Some(word.len()),
                Some(body) => {
                    let close = format!("\"{}", &rest[..rest.len() - body.len() - 1]);
                    Some(text.len() - body.len() + body.find(&close)? + close.len())
                }
            }
        }
        (c, ..) => Some(c.len_utf8()),
    }
}

fn quoted(bytes: &[u8]) -> Option<usize> {
    let mut end = 1;
    while *bytes.get(end)? != bytes[0] {
        end += if bytes[end] == b'\\' { 2 } else { 1 };
    }
    Some(end + 1)
}

fn block_comment(text: &str) -> Option<usize> {
    let (mut end, mut depth) = (2, 1);
    while depth > 0 {
        match text.as_bytes().get(end..end + 2)? {
            b"/*" => (end, depth) = (end + 2, depth + 1),
            b"*/" => (end, depth) = (end + 2, depth - 1),
            _ => end += 1,
        }
    }
    Some(end)
}
