//! The messages of a conversation with a model.

use crate::names::is_thinking_name;
use crate::value::Node;

const ROLE: [&str; 2] = ["role", "from"];
const CONTENT: [&str; 4] = ["content", "value", "text", "parts"];
const MODEL_ROLES: [&str; 4] = ["assistant", "gpt", "model", "bot"];

/// A list of messages, each with a role.
pub struct Chat<'a> {
    /// What the user and the system said, in order.
    pub prompts: Vec<&'a Node>,
    /// The model's last message.
    pub reply: Option<&'a Node>,
}

impl<'a> Chat<'a> {
    pub fn of(list: &'a Node) -> Option<Self> {
        let mut chat = Self {
            prompts: Vec::new(),
            reply: None,
        };
        list.items().first()?.field(&CONTENT)?;
        for message in list.items() {
            let role = message.field(&ROLE)?.text()?;
            let texts = message.field(&CONTENT).map_or(Vec::new(), texts_of);
            if MODEL_ROLES
                .iter()
                .any(|model| role.eq_ignore_ascii_case(model))
            {
                chat.reply = texts.last().copied().filter(|_| !is_thought(message));
            } else {
                chat.prompts.extend(texts);
            }
        }
        Some(chat)
    }
}

/// A message's content is a string, or a list of parts that each have one. Thoughts are left out.
fn texts_of(content: &Node) -> Vec<&Node> {
    match content.items() {
        parts @ [first, ..] if first.is_object() => (parts.iter().filter(|part| !is_thought(part)))
            .filter_map(|part| part.field(&CONTENT))
            .collect(),
        _ => vec![content],
    }
}

fn is_thought(part: &Node) -> bool {
    let text = |names| part.field(names).and_then(Node::text);
    text(&["type"]).is_some_and(is_thinking_name)
        || text(&["thought"]).is_some_and(|flag| flag.eq_ignore_ascii_case("true"))
        || text(&["channel"]) == Some("analysis")
}

/// Whether these are the parts of one message, such as a thought and a text, and not a reply each.
pub fn are_parts(items: &[Node]) -> bool {
    items.iter().any(is_thought)
        || items
            .iter()
            .all(|item| item.field(&["type"]).is_some() && item.field(&CONTENT).is_some())
}

/// What the model said, without the wrapping of an API. `None` if it only thought, or never spoke.
pub fn said_in(node: &Node) -> Option<&Node> {
    if let Some(chat) = Chat::of(node) {
        return chat.reply;
    }
    if !node.items().is_empty() && are_parts(node.items()) {
        return said_in(texts_of(node).pop()?);
    }
    match node.field(&["message", "content", "text"]) {
        Some(inner) => said_in(inner),
        None => node
            .field(&["parts"])
            .map_or(Some(node), |parts| texts_of(parts).pop()),
    }
}
