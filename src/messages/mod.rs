//! Every sentence that people read, by name. Each folder here is a language, in Fluent's format.
//! A name that a language lacks falls back to English.

#[cfg(test)]
mod tests;

use crate::spec::language::Language;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};
use std::sync::LazyLock;

static FOLDERS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/messages");
static BUNDLES: LazyLock<Vec<(Language, FluentBundle<FluentResource>)>> =
    LazyLock::new(|| FOLDERS.dirs().filter_map(load).collect());

/// The message with a name. An argument is `name = value`, or a variable of that name.
macro_rules! message {
    ($language:expr, $name:expr $(, $argument:ident $(= $value:expr)?)* $(,)?) => {
        $crate::messages::text($language, $name, &[
            $((stringify!($argument), &$crate::messages::message!(@value $argument $(= $value)?))),*
        ])
    };
    (@value $argument:ident) => { $argument };
    (@value $argument:ident = $value:expr) => { $value };
}
pub(crate) use message;

/// What can stand in a message.
pub trait Argument {
    fn value(&self) -> FluentValue<'_>;
}

impl Argument for String {
    fn value(&self) -> FluentValue<'_> {
        self.as_str().into()
    }
}

impl Argument for str {
    fn value(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl Argument for usize {
    fn value(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl Argument for u64 {
    fn value(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'_> {
        (*self).value()
    }
}

pub fn text(language: Language, name: &str, arguments: &[(&str, &dyn Argument)]) -> String {
    let arguments: FluentArgs<'_> = arguments
        .iter()
        .map(|(name, argument)| (*name, argument.value()))
        .collect();
    let format = |language: Language| {
        let (_, bundle) = BUNDLES.iter().find(|(own, _)| *own == language)?;
        let pattern = bundle.get_message(name)?.value()?;
        Some(
            bundle
                .format_pattern(pattern, Some(&arguments), &mut Vec::new())
                .into_owned(),
        )
    };
    format(language)
        .or_else(|| format(Language::EN))
        .unwrap_or_else(|| name.to_owned())
}

/// The languages that have messages.
pub fn languages() -> impl Iterator<Item = Language> {
    BUNDLES.iter().map(|(language, _)| *language)
}

fn load(folder: &'static Dir<'static>) -> Option<(Language, FluentBundle<FluentResource>)> {
    let tag = folder.path().to_str()?;
    let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().ok()?]);
    bundle.set_use_isolating(false);
    for file in folder.files() {
        bundle
            .add_resource(FluentResource::try_new(file.contents_utf8()?.to_owned()).ok()?)
            .ok()?;
    }
    Some((Language::tagged(tag), bundle))
}
