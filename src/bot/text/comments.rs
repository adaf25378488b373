//! Questions, help and reports as comments.

use super::markdown::{bullets, name, plain};
use crate::bot::state::asked::tag;
use crate::bot::state::marker::{Marker, Posed};
use crate::spec::language::{Language, t};
use crate::spec::text::{shorten, without_stop};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Line,
    File,
    Conversation,
}

pub fn question(language: Language, posed: &Posed, place: Place) -> String {
    let question = &posed.question;
    let mut parts = vec![format!("**{}**", plain(&question.question))];
    let (path, line, quote) = (
        name(&question.path),
        question.line,
        plain(&shorten(&question.quote, 160)),
    );
    parts.push(match place {
        Place::Line if question.question.contains(&question.quote) => plain(&question.why),
        Place::Line => t!(
            language,
            "About “{quote}”: {}",
            "关于“{quote}”：{}",
            plain(&question.why)
        ),
        _ => t!(
            language,
            "About “{quote}” in {path}, line {line}: {}",
            "关于 {path} 第 {line} 行的“{quote}”：{}",
            plain(&question.why)
        ),
    });
    let options = question.options.iter().map(|option| {
        let reason = plain(without_stop(&question.because));
        let advice = match question.recommended.as_ref() == Some(&option.label) {
            true if reason.is_empty() => t!(language, " *(recommended)*", " *（推荐）*"),
            true => t!(language, " *(recommended: {reason})*", " *（推荐：{reason}）*"),
            false => String::new(),
        };
        format!(
            "**{}.** {} {}{advice}",
            plain(&option.label),
            plain(&option.text),
            plain(&option.tradeoff)
        )
    });
    parts.push(bullets(options).trim_end().to_owned());
    parts.push(match (place, question.options.is_empty()) {
        (Place::Conversation, _) => t!(
            language,
            "To answer, quote this comment or start yours with `{}`.",
            "回答时请引用本条评论，或以 `{}` 开头。",
            tag(posed)
        ),
        (_, true) => t!(language, "Reply in your own words.", "请直接回复。"),
        (_, false) => t!(
            language,
            "Reply with a letter or in your own words.",
            "可回复选项字母，或自行作答。"
        ),
    });
    parts.retain(|part| !part.is_empty());
    Marker::Question(Box::new(posed.clone())).before(&parts.join("\n\n"))
}

pub fn help(language: Language) -> String {
    let rows = [
        (
            "/refine [path or change id]",
            t!(language, "Start now, also on a draft", "立即开始，草稿也可以"),
        ),
        (
            "/refine done",
            t!(language, "Commit the answers into the spec", "把回答写入规格并提交"),
        ),
        (
            "/refine preview",
            t!(
                language,
                "Show the diff that `done` would commit",
                "预览 `done` 将提交的改动"
            ),
        ),
        ("/refine more", t!(language, "Ask another round", "再问一轮")),
        (
            "/refine decide",
            t!(language, "Settle design decisions one at a time", "逐个确定设计决策"),
        ),
        (
            "/refine skip",
            t!(
                language,
                "In a thread: close that question for good",
                "在讨论串中：永久关闭该问题"
            ),
        ),
        (
            "/refine accept",
            t!(
                language,
                "In a thread: take the outsider's reply above as the answer",
                "在讨论串中：采纳上方外部人员的回复"
            ),
        ),
        (
            "/refine pause",
            t!(language, "Stop asking; the check still runs", "暂停提问，检查照常运行"),
        ),
        ("/refine resume", t!(language, "Ask again", "恢复提问")),
        (
            "/refine scaffold <id>",
            t!(language, "Create a missing OpenSpec change", "创建缺失的 OpenSpec 变更"),
        ),
        ("/refine help", t!(language, "Show this list", "显示本列表")),
    ];
    let table: String = rows
        .iter()
        .map(|(command, effect)| format!("| `{command}` | {effect} |\n"))
        .collect();
    t!(
        language,
        "| Command | Effect |\n|---|---|\n{table}\nPut a command on the first line of a comment. The author and anyone with write access may use them.",
        "| 命令 | 作用 |\n|---|---|\n{table}\n命令须写在评论的第一行。作者和有写权限的人都可以使用。"
    )
}

pub fn report(language: Language, sections: &[(String, Vec<String>)]) -> String {
    let section = |(title, items): &(String, Vec<String>)| {
        let items = items.iter().take(25).map(|item| plain(&shorten(item, 400)));
        Some(bullets(items))
            .filter(|list| !list.is_empty())
            .map(|list| format!("**{title}**\n\n{list}\n"))
    };
    match sections.iter().filter_map(section).collect::<String>() {
        body if body.is_empty() => t!(
            language,
            "### Decisions\n\nI found no design decision left to take.",
            "### 决策\n\n没有发现待定的设计决策。"
        ),
        body => t!(
            language,
            "### Decisions\n\n{body}`/refine done` writes them into the spec.",
            "### 决策\n\n{body}`/refine done` 会把它们写入规格。"
        ),
    }
}
