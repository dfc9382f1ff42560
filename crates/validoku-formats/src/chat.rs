//! The messages of a conversation with a model.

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
                chat.reply = texts.last().copied();
            } else {
                chat.prompts.extend(texts);
            }
        }
        Some(chat)
    }
}

/// A message's content is a string, or a list of parts that each have one.
fn texts_of(content: &Node) -> Vec<&Node> {
    match content.items() {
        parts @ [first, ..] if first.is_object() => parts
            .iter()
            .filter_map(|part| part.field(&CONTENT))
            .collect(),
        _ => vec![content],
    }
}
