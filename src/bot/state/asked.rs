//! The questions on a pull request, each with the comments that follow it.

use super::marker::{Marker, Posed};
use crate::github::pull::{Comment, Pull, Thread};
use crate::spec::package::Package;
use crate::spec::text::{bare, head, re};

#[derive(Debug, Clone)]
pub struct Asked {
    /// Which of the pull request's specs it is about.
    pub spec: usize,
    pub posed: Posed,
    pub post: Comment,
    /// None for a question in the conversation.
    pub thread: Option<Thread>,
    /// People's comments, oldest first.
    pub replies: Vec<Comment>,
}

/// The questions, oldest first, and the unanswered copies of them. Of two copies the older wins.
pub fn read(pull: &Pull, packages: &[&Package]) -> (Vec<Asked>, Vec<Asked>) {
    let in_threads = pull
        .threads
        .iter()
        .filter_map(|thread| Some((thread.comments.first()?, Some(thread))));
    let mut posts: Vec<(&Comment, Option<&Thread>)> = in_threads
        .chain(pull.comments.iter().map(|comment| (comment, None)))
        .collect();
    posts.sort_by_key(|(post, _)| (post.at, post.id));
    let (mut all, mut copies): (Vec<Asked>, Vec<Asked>) = (Vec::new(), Vec::new());
    for (post, thread) in posts {
        let Some(Marker::Question(mut posed)) = Marker::of(post) else {
            continue;
        };
        let Some(spec) = rebind(&mut posed, packages) else {
            continue;
        };
        let replies = match thread {
            Some(thread) => thread
                .comments
                .iter()
                .filter(|comment| !comment.is_ours)
                .cloned()
                .collect(),
            None => pull
                .comments
                .iter()
                .filter_map(|comment| conversation_reply(&posed, post, comment))
                .collect(),
        };
        let asked = Asked {
            spec,
            posed: *posed,
            post: post.clone(),
            thread: thread.cloned(),
            replies,
        };
        match all
            .iter_mut()
            .find(|older| older.spec == spec && older.posed.question.id == asked.posed.question.id)
        {
            None => all.push(asked),
            Some(_) if asked.replies.is_empty() => copies.push(asked),
            Some(older) => {
                older.replies.extend(asked.replies);
                older.replies.sort_by_key(|reply| (reply.at, reply.id));
                older.replies.dedup_by_key(|reply| reply.id);
            }
        }
    }
    (all, copies)
}

/// Finds the question's spec, also after the spec was moved or renamed.
fn rebind(posed: &mut Posed, packages: &[&Package]) -> Option<usize> {
    if let Some(at) = packages.iter().position(|package| package.target == posed.spec) {
        return Some(at);
    }
    let question = &mut posed.question;
    let inner = |path: &str| path.strip_prefix(posed.spec.path()).map(str::to_owned);
    let (at, path) = packages.iter().enumerate().find_map(|(at, package)| {
        let path = format!("{}{}", package.target.path(), inner(&question.path)?);
        package
            .document(&path)
            .filter(|document| question.context.len() > 8 && document.text.contains(&question.context))
            .map(|_| (at, path))
    })?;
    for blank in &mut question.blanks {
        blank.path = format!(
            "{}{}",
            packages[at].target.path(),
            inner(&blank.path).unwrap_or_default()
        );
    }
    question.path = path;
    Some(at)
}

/// What a reply in the conversation starts with, to say which question it answers.
pub fn tag(posed: &Posed) -> String {
    format!("Q-{}", head(&posed.question.id, 4))
}

/// `comment` without its tag, if it starts with the question's tag or quotes the question.
fn conversation_reply(posed: &Posed, post: &Comment, comment: &Comment) -> Option<Comment> {
    if comment.is_ours || comment.at < post.at {
        return None;
    }
    let tagged = re!(r"(?i)^\s*`?(Q-[0-9a-f]{4})`?\s*[:：]?\s*")
        .captures(&comment.body)
        .filter(|found| found[1].eq_ignore_ascii_case(&tag(posed)));
    let opening = bare(head(&posed.question.question, 40));
    let quotes = comment
        .body
        .lines()
        .any(|line| line.starts_with('>') && bare(line).contains(&opening));
    let start = tagged.map(|found| found[0].len()).or(quotes.then_some(0))?;
    Some(Comment {
        body: comment.body[start..].to_owned(),
        ..comment.clone()
    })
}
