//! The questions on a pull request, each with the comments that follow it.

pub use super::conversation::tag;
use super::grounds::Grounds;
use super::{conversation, moves, notes};
use crate::formats::ledger::{Ledger, StoredDiscussion};
use crate::formats::marker::Marker;
use crate::github::{Comment, Pull, ReviewThread};
use crate::ids::CommentId;
use crate::interview::question::Question;
use crate::interview::thread::Round;
use crate::spec::layout::Target;
use crate::spec::package::Package;
use crate::spec::text::digest;

/// A question as it stands on GitHub.
#[derive(Debug, Clone)]
pub struct Post {
    pub target: Target,
    pub question: Question,
    pub round: Round,
    /// The digest of the spec when it was asked.
    pub asked_on: String,
    /// The command that asked for it.
    pub by: Option<CommentId>,
    pub comment: Comment,
    /// None for a question in the conversation, and for a reviewer's own thread, which we leave alone.
    pub thread: Option<ReviewThread>,
    /// People's comments, oldest first.
    pub replies: Vec<Comment>,
    /// Those of the replies that were not addressed to it. They count only with a verdict on this question.
    pub overheard: Vec<CommentId>,
    /// None while no commit of the pull request names it.
    pub grounds: Option<Grounds>,
}

#[derive(Default)]
pub struct Posts {
    /// Oldest first, then the reviewers' own threads that ended in a decision.
    pub questions: Vec<Post>,
    /// Later copies of a question that nobody replied to.
    pub copies: Vec<Post>,
}

impl Posts {
    pub fn read(pull: &Pull, packages: &[&Package], ledger: &Ledger) -> Self {
        let in_threads = pull
            .threads
            .iter()
            .filter_map(|thread| Post::read(pull, thread.comments.first()?, Some(thread)));
        let in_conversation = pull
            .comments
            .iter()
            .filter_map(|comment| Post::read(pull, comment, None));
        let mut all: Vec<Post> = in_threads
            .chain(in_conversation)
            .map(|post| post.rebound(packages))
            .collect();
        all.sort_by_key(|post| (post.comment.at, post.comment.id));

        let mut posts = Self::default();
        for post in all {
            posts.add(post);
        }
        posts.add_overheard(pull, ledger);
        let discussions = ledger.discussions.iter();
        let discussed = discussions.filter_map(|(first, stored)| Post::of_discussion(pull, *first, stored));
        posts.questions.extend(discussed.map(|post| post.rebound(packages)));
        posts
    }

    /// Gives each question the answers that it got in other threads and in plain comments.
    fn add_overheard(&mut self, pull: &Pull, ledger: &Ledger) {
        let replies = self.questions.iter().flat_map(|post| &post.replies);
        let elsewhere: Vec<(Comment, String)> = replies
            .chain(pull.comments.iter().filter(|comment| !comment.is_ours))
            .map(|comment| (comment.clone(), digest([conversation::said(&comment.body)])))
            .collect();
        for post in &mut self.questions {
            let id = post.comment.id;
            let named = post.grounds.as_ref().map(|it| it.replies.clone()).unwrap_or_default();
            let judged = elsewhere
                .iter()
                .filter(|(it, text)| ledger.shared_verdict(it.id, id, text).is_some());
            let committed = elsewhere.iter().filter(|(it, _)| named.contains(&it.id));
            for (comment, _) in judged.chain(committed) {
                if post.replies.iter().all(|reply| reply.id != comment.id) {
                    post.overheard.push(comment.id);
                    post.replies.push(comment.clone());
                }
            }
            post.replies.sort_by_key(|reply| reply.at);
        }
    }

    /// Of two copies the older wins, and takes the other's replies.
    fn add(&mut self, post: Post) {
        match self
            .questions
            .iter_mut()
            .find(|older| older.target == post.target && older.question.id == post.question.id)
        {
            None => self.questions.push(post),
            Some(_) if post.replies.is_empty() => self.copies.push(post),
            Some(older) => {
                older.replies.extend(post.replies);
                older.replies.sort_by_key(|reply| (reply.at, reply.id));
                older.replies.dedup_by_key(|reply| reply.id);
            }
        }
    }
}

impl Post {
    fn read(pull: &Pull, comment: &Comment, thread: Option<&ReviewThread>) -> Option<Self> {
        let Marker::Question(marker) = notes::marker(comment)? else {
            return None;
        };
        let question = Question::from(marker.question);
        let own = thread
            .iter()
            .flat_map(|thread| &thread.comments)
            .filter(|reply| !reply.is_ours);
        let mut replies: Vec<Comment> = own.cloned().collect();
        for later in pull.comments.iter().filter(|it| !it.is_ours && it.at >= comment.at) {
            let body = match thread {
                Some(_) => conversation::part_for(&question, &later.body),
                None => conversation::reply_to(&question, &later.body),
            };
            replies.extend(body.map(|body| Comment { body, ..later.clone() }));
        }
        replies.sort_by_key(|reply| reply.at);
        Some(Self {
            target: Target::file(&marker.spec),
            question,
            round: marker.round.into(),
            asked_on: marker.digest,
            by: marker.by,
            comment: comment.clone(),
            thread: thread.cloned(),
            replies,
            overheard: Vec::new(),
            grounds: Grounds::read(pull, comment.id),
        })
    }

    /// A reviewer's own thread, as a question that its deciding comment answers. It is in no round.
    fn of_discussion(pull: &Pull, first: CommentId, stored: &StoredDiscussion) -> Option<Self> {
        let find = |id: CommentId| pull.all_comments().find(|comment| comment.id == id).cloned();
        Some(Self {
            target: Target::file(&stored.spec),
            question: stored.question.clone().into(),
            round: Round::Numbered(0),
            asked_on: String::new(),
            by: None,
            comment: find(first)?,
            thread: None,
            replies: find(stored.reply).into_iter().collect(),
            overheard: vec![stored.reply],
            grounds: Grounds::read(pull, first),
        })
    }

    /// Whether `reply` stands in the question's own thread.
    pub fn holds(&self, reply: CommentId) -> bool {
        self.thread
            .iter()
            .flat_map(|thread| &thread.comments)
            .any(|comment| comment.id == reply)
    }

    /// The post with the paths that its spec has now, also after a move. As it was if the spec is gone.
    fn rebound(mut self, packages: &[&Package]) -> Self {
        if let Some(target) = moves::follow(&mut self.question, &self.target, packages) {
            self.target = target;
        }
        self
    }
}
