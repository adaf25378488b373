//! A reply without what its author did not write: quotes, mail tails and signatures.

use crate::spec::text::re;

pub fn own_words(body: &str) -> String {
    let body = re!(r"(?s)<!--\s*spec-refiner:.*?-->").replace_all(body, "");
    let lines: Vec<&str> = body.lines().map(str::trim_end).collect();
    let (mut kept, mut in_fence): (Vec<&str>, bool) = (Vec::new(), false);
    for (index, line) in lines.iter().enumerate() {
        in_fence ^= re!(r"^\s*(```[^`]*|~~~.*)$").is_match(line);
        let is_quote = |line: &str| line.trim_start().starts_with('>');
        if in_fence {
            kept.push(line);
        } else if starts_tail(line, lines.get(index + 1).unwrap_or(&"")) {
            // Someone who answers below the quoted mail has written nothing yet.
            if kept.iter().any(|line| !line.is_empty()) || !lines[index..].iter().any(|line| is_quote(line)) {
                drop_name(&mut kept);
                break;
            }
        } else if !is_quote(line) || re!(r"^>=?[0-9]").is_match(line) {
            kept.push(line);
        }
    }
    let has_words = |lines: &[&str]| lines.iter().any(|line| !line.is_empty());
    let sign_off = re!(
        r"(?i)^((many )?thanks|thank you|cheers|best( wishes)?|((best|kind|warm) )?regards|sincerely|br|谢谢|祝好)[,，!.]?$"
    );
    if let Some(at) = kept.iter().rposition(|line| sign_off.is_match(line.trim()))
        && has_words(&kept[..at])
        && kept.len() - at <= 7
        && kept[at + 1..].iter().all(|line| line.len() < 60)
    {
        kept.truncate(at);
    }
    let greeting = re!(r"(?i)^(hi|hello|hey|你好)( [\w@-]+)?[,，!]?$");
    if let Some(at) = kept.iter().position(|line| !line.is_empty())
        && greeting.is_match(kept[at])
        && has_words(&kept[at + 1..])
    {
        kept.drain(..=at);
    }
    kept.join("\n").trim().to_owned()
}

fn starts_tail(line: &str, next: &str) -> bool {
    let single = re!(
        r"(?xi)^(--|_{8,}|-{3,}\s*(original\ message|原始邮件|回复的原邮件).*|sent\ from\ (my\ .{1,25}|outlook.{0,20})|get\ outlook\ for.*|发自我的.*
        |on\ .{6,200}\ wrote:|.{6,200}写道[:：]|am\ .{6,200}\ schrieb.*:|le\ .{6,200}\ a\ écrit\ ?:|reply\ to\ this\ email\ directly.*)$"
    );
    single.is_match(line)
        || line.starts_with("On ")
            && line.contains(|c: char| c.is_ascii_digit())
            && next.ends_with("wrote:")
            && !next.starts_with("On ")
        || re!(r"^(From|发件人)[:：]").is_match(line) && re!(r"^(Sent|Date|To|发送时间)[:：]").is_match(next)
}

/// Drops a name that stands alone above a mail's tail.
fn drop_name(kept: &mut Vec<&str>) {
    while kept.last() == Some(&"") {
        kept.pop();
    }
    if let [.., before, "", name] = kept.as_slice()
        && !before.ends_with([':', '：'])
        && re!(r"^[-–—]? ?\p{Lu}\p{Ll}+( \p{Lu}\p{Ll}+)?$").is_match(name)
    {
        kept.pop();
    }
}
