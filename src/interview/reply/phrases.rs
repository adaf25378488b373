//! The phrases by which a reply shows its kind, in English and Chinese.

use crate::spec::text::{re, squash};

/// Lower case, without emoji and punctuation.
fn plain(text: &str) -> String {
    let text = re!(r":[a-z0-9_+-]+:")
        .replace_all(text, " ")
        .to_lowercase()
        .replace(['\'', '’'], "");
    squash(&text.replace(|c: char| !c.is_alphanumeric() && c != '+', " "))
}

/// A whole comment that sounds like the end of the interview.
pub struct Closing {
    /// Without the politeness around it.
    pub words: String,
    /// Whether it could as well say what a system does.
    pub is_action: bool,
}

pub fn closing(text: &str) -> Option<Closing> {
    let phrase = re!(
        r"(?x)^((ok|okay|alright|great|thanks|so|i\ think|好的?|好了|那就|那|就)\ ?)*
        (?<words>(?<action>stop(\ here)?|finish|nothing\ (else|more)|write\ it\ back|到此为止|写回|结束)
        |done|all\ done|(im|were|we\ are|i\ am)\ (all\ )?(done|finished)(\ here)?|finished|(thats|that\ is)\ (all|it|enough|everything)(\ from\ (me|us))?
        |(lets\ )?(wrap\ (it\ |this\ )?up|stop(\ here)?|finish(\ up|\ here)?|call\ it\ (done|a\ day))|no\ more\ questions|enough\ questions
        |nothing\ (else|more)\ to\ add|write\ it\ up|先这样|这样吧|就这样|先到这里?|按(目前|现有|当前)的?信息写回|可以写回了|没有?(其他|别的)问题了|完成)
        (\ ?(for\ now|now|here|please|thanks|thank\ you|then|吧|了|谢谢))*$"
    );
    let plain = plain(text);
    let found = phrase.captures(&plain).filter(|_| !text.contains(['?', '？']))?;
    Some(Closing {
        words: found.name("words")?.as_str().trim_start_matches("lets ").to_owned(),
        is_action: found.name("action").is_some(),
    })
}

pub fn is_finish(text: &str) -> bool {
    closing(text).is_some()
}

pub fn is_skip(text: &str) -> bool {
    re!("^((refine )?skip( (it|this|this one))?|pass|next|跳过)$").is_match(&plain(text))
}

/// On GitHub this usually means "I edited the file".
pub fn is_bare_done(text: &str) -> bool {
    matches!(plain(text).as_str(), "done" | "完成")
}

pub fn is_agreement(text: &str) -> bool {
    let phrase = re!(
        r"(?x)^((yes|yep|yeah|ok|okay|sure|right|correct|confirmed|agreed?|i\ agree|\+1|lgtm|fine(\ by\ me)?|fair(\ enough)?|makes\ sense
        |sounds\ good|youre\ right|keep\ (it|mine|my\ answer)|my\ answer\ stands|好的?|同意|可以|是的?|对|确认|没问题|以我的为准)\ ?)+$"
    );
    phrase.is_match(&plain(text))
}

/// Thanks, reactions and promises to look: nothing about the question.
pub fn is_chatter(text: &str) -> bool {
    let whole = re!(
        r"(?x)^((thanks?(\ you)?(\ (a\ lot|so\ much|bot|all|everyone|for\ [a-z\ ]{3,30}))?|thx|ty|cheers|nice(\ one)?|cool|great|lol|haha+|h?m+|oops|ping|bump|noted|got\ it|i\ see|interesting|same
        |(thats\ an?\ )?(good|great|nice|fair)\ (catch|question|point|bot|find)|looking(\ now|\ into\ (it|this))?|on\ it|one\ (sec|moment)|sorry(\ wrong\ (thread|pr))?|wrong\ (thread|pr)|ignore\ (me|this|that)
        |(fixed|updated|addressed|pushed)(\ (it|that|now|a\ fix|the\ (spec|file)))?(\ in\ [0-9a-f]{7,40})?|谢谢|多谢|感谢|收到|辛苦了|好问题|哈+|稍等|我看看|我看一?下|已修改|已更新)\ ?)*$"
    );
    let later = re!(
        r"(?x)^((good|great)\ (question|point|catch)\ )?((ill|i\ will|let\ me|lemme)\ (look|reply|answer|respond|review)|(ill|i\ will|will|let\ me|lemme)\ (take\ a\ look|have\ a\ look|look\ into|get\ back|come\ back|think)
        |will\ (look|reply|answer|respond|review)(\ (at|to))?(\ (it|this|that))?(\ (later|soon|shortly|asap|tomorrow|tonight|next\ week|(on\ )?\w+day))*$)(?-u:\b)
        |^(im|i\ am)\ (out|off|away|on\ (leave|vacation|holiday))|^(ci|the\ build)\ is\ (still\ )?(red|green|flaky|broken|failing|down|running)|^re(running|basing|based)(?-u:\b)|^(晚点|稍后|明天|回头)再?(看|回)"
    );
    let text = plain(text);
    whole.is_match(&text) || later.is_match(&text)
}

pub fn is_to_someone(text: &str) -> bool {
    re!(r"(?i)^(cc|fyi|ping|hey|hi|thanks|/cc)?[ :,]*@[a-z0-9]").is_match(text)
        || re!(r"(?i)(^|\s)@[a-z0-9]").is_match(text) && is_question(text)
}

pub fn is_question(text: &str) -> bool {
    let opening = re!(
        r"(?x)^((sorry|wait|hmm+|but|so|and|ok)\ )*(whats|what\ (is|are|do|does|did|would|about|exactly|kind|counts|if)|why\ (is|are|do|does|would|not|should)
        |how\ (is|are|do|does|would|come|so)|which\ (one|of|is)|who\ (is|are|do|would)|where\ (is|are|do|does)|(\w+\ )?(can|could|would)\ you|(do|did|are)\ you|(is|does|isnt|doesnt)\ (this|that|it)|do\ we
        |(please\ )?(explain|clarify|elaborate|rephrase)|i\ (dont|do\ not)\ (understand|follow|get))(?-u:\b)|(not\ sure|dont\ know|no\ idea)\ what\ (you|this|that)\ .{0,12}(mean|ask)
        |什么意思|是指什么|指的是什么|有什么区别|^为什么|^为啥|没看懂|没明白|不明白|不理解|吗$|呢$"
    );
    text.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '?' && c != '？')
        .ends_with(['?', '？'])
        || opening.is_match(&plain(text))
}

/// Where a statement of not knowing ends, in the plain text, with that text.
pub fn unknown(text: &str) -> Option<String> {
    let phrase = re!(
        r"(?x)(?-u:\b)(no\ (idea|clue)|not\ (sure|certain|decided|known\ yet|my\ (call|area|decision))|unsure|(i|we|^)\ ?(really\ |honestly\ |still\ )?(dont|do\ not)\ know|dunno|idk|tbd|tbc|undecided|beats\ me
        |(cant|cannot|hard\ to|too\ early\ to)\ (say|answer)|(havent|hasnt|have\ not|has\ not|not\ yet)\ (been\ )?(decided|settled|figured|thought|discussed)|to\ be\ (decided|determined|confirmed)
        |(ask|check\ with|confirm\ with|up\ to|question\ for|waiting\ (on|for)|depends\ on\ what|pending)\ (the\ |our\ )?(product|legal|security|pm|po|design|ops|team|compliance|finance|management)
        |(need|have|needs)\ to\ (check\ with|ask\ around|find\ out|discuss|think)|(let\ me|ill|i\ will)\ (check|ask|find\ out)|still\ (open|deciding|discussing|being\ discussed|under\ discussion)|open\ question|^unknown$|nobody\ knows
        |^todo$|^ask\ \w+(\ about\ (it|this|that))?$|^\w+\ (owns|knows|decides|would\ know)\ (this|that|it)(\ one)?$)(?-u:\b)
        |不知道|不清楚|不确定|没想好|还没定|没定|待定|说不好|得问|要问|问一?下产品|需要确认|再确认"
    );
    let text = plain(text);
    let found = phrase.find(&text)?;
    let rest = text.get(found.end()..)?;
    // "Up to the team limit of 50" leaves nothing to the team.
    let is_limit = found.as_str().starts_with("up to") && re!(" [0-9]").is_match(rest);
    (!is_limit).then(|| rest.to_owned())
}

pub fn is_out_of_scope(text: &str) -> bool {
    let phrase = re!(
        r"(?x)(?-u:\b)(out\ of\ (the\ )?scope|(not\ in|outside(\ of)?|beyond)\ (the\ |our\ )?scope|not\ (needed\ |planned\ |required\ )?(for|in)\ (v[0-9]|(the\ )?mvp|now|launch|this\ (pr|change|release|version|phase|iteration|spec|one)|the\ first\ (release|version))
        |(isnt|not|arent)\ (a\ )?part\ of\ (this|the\ mvp|v[0-9])|(is|thats|its)\ (a\ |for\ )?(phase\ [2-9]|v[2-9])|^(phase\ [2-9]|v[2-9]|later|not\ now|n\ a|wontfix|defer(red)?)(\ (thing|it|this))?$
        |(later|future|next|separate|follow\ up|different|its\ own)\ (release|version|phase|iteration|pr|ticket|spec|change)|leave\ (it|that|this)\ (out|for\ later)|(wont|not\ going\ to)\ (do|support|handle|build)\ (it|this|that)|post\ (mvp|launch)|not\ applicable|^(this|that|it)(\ question)?\ (does\ not|doesnt)\ apply|^(drop|remove|delete)\ (this|that|the)\ requirement)(?-u:\b)
        |(这期|本期|这次|本次|这版|一期|暂时?|先)不(做|考虑|支持|处理)|不在.{0,6}范围|以后再(说|做)|后续再|下一?(期|版)再?|二期"
    );
    phrase.is_match(&plain(text))
}

pub fn is_vague(text: &str) -> bool {
    let phrase = re!(
        r"(?x)(?-u:\b)((fast|good|big|long|quick|large)\ enough|as\ (long|fast|soon|much|many|quickly)\ as\ (needed|necessary|possible|required|it\ takes)|as\ (needed|usual|appropriate)|graceful(ly)?|appropriate(ly)?
        |reasonabl[ey]|sensibl[ey]|properly|something|somehow|whatever|the\ usual|best\ practices?|industry\ standard|standard\ (way|stuff|approach)|it\ depends|^depends|a\ (while|lot|few|bit)|not\ too|asap|quickly|soon|pretty\ \w+
        |common\ sense|the\ right\ thing|(be|feel)\ (fast|quick|secure|robust|scalable|reliable|snappy|intuitive|user\ friendly|fine)|just\ (work|handle\ it)|^(just\ |very\ )?(fast|quick|secure|simple)$
        |^(see|as|same\ as)\ (above|below|before)$|^(its\ |thats\ )?already\ (covered|answered|in\ the)|you\ tell\ me|up\ to\ you|you\ decide|dont\ care|doesnt\ matter|either(\ one|\ is\ fine|$)|^(no|nope|neither|both|none\ of\ (these|them|those))$)(?-u:\b)
        |妥善|合理|适当|尽快|尽量|差不多|看情况|视情况|随便|都行|都可以|快一?点|别太|不要太|够用|正常处理|^都不是$|^同上$|看着办"
    );
    phrase.is_match(&plain(text))
}

pub fn is_hedged(text: &str) -> bool {
    let phrase = re!(
        r"(?-u:\b)(probably|maybe|perhaps|presumably|tentatively|i (think|guess|believe|suppose|assume)|id guess|my guess|most likely|iirc|afaik|lets assume)(?-u:\b)|大概|可能是|应该是|也许|估计|暂定|[0-9].{0,3}吧$"
    );
    phrase.is_match(&plain(text))
}

pub fn is_objection(text: &str) -> bool {
    re!(r"(?i)^(no|nope|not|wrong)(?-u:\b)|disagree|instead|rather|^不|反对").is_match(text)
}
