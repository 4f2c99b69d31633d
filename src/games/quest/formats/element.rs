//! A Tiled file as a tree, whichever form it was saved in.

use std::fmt;

const DEEPEST: usize = 64;

#[derive(Default)]
pub struct Element {
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub text: String,
    pub children: Vec<Element>,
}

impl Element {
    pub fn named(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    pub fn from_xml(text: &str) -> Result<Self, String> {
        // The parser recurses, and only groups and class properties nest, so counting those bounds it.
        let opened = |tag: &str| text.matches(tag).count();
        if opened("<group") > 1000 || opened("type=\"class\"") > 10_000 {
            return Err("it has more than 1000 groups".into());
        }
        let options =
            roxmltree::ParsingOptions { allow_dtd: !text.contains("<!ENTITY"), ..Default::default() };
        let document = roxmltree::Document::parse_with_options(text.trim_start(), options);
        Self::from_node(
            document.map_err(|cause| format!("this is not whole XML: {cause}"))?.root_element(),
            0,
        )
    }

    fn from_node(node: roxmltree::Node, depth: usize) -> Result<Self, String> {
        if depth > DEEPEST {
            return Err(format!("it nests more than {DEEPEST} deep"));
        }
        Ok(Self {
            name: node.tag_name().name().to_owned(),
            attributes: node
                .attributes()
                .map(|attribute| (attribute.name().to_owned(), attribute.value().to_owned()))
                .collect(),
            text: node
                .children()
                .filter(roxmltree::Node::is_text)
                .filter_map(|text| text.text())
                .collect::<String>()
                .trim()
                .to_owned(),
            children: node
                .children()
                .filter(roxmltree::Node::is_element)
                .map(|child| Self::from_node(child, depth + 1))
                .collect::<Result<_, _>>()?,
        })
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn number(&self, name: &str) -> Option<i64> {
        self.get(name)?.trim().parse().ok()
    }

    pub fn set(&mut self, name: &str, value: impl ToString) {
        self.remove(name);
        self.attributes.push((name.to_owned(), value.to_string()));
    }

    pub fn remove(&mut self, name: &str) -> Option<String> {
        let index = self.attributes.iter().position(|(key, _)| key == name)?;
        Some(self.attributes.remove(index).1)
    }
}

/// Prints it as XML.
impl fmt::Display for Element {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let escaped = |text: &str| text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
        write!(out, "<{}", self.name)?;
        self.attributes.iter().try_for_each(|(key, value)| write!(out, " {key}=\"{}\"", escaped(value)))?;
        // `tiled` takes the end tag of a reference to a tileset for the end of the map.
        if self.text.is_empty() && self.children.is_empty() {
            return write!(out, "/>");
        }
        write!(out, ">{}", escaped(&self.text))?;
        self.children.iter().try_for_each(|child| child.fmt(out))?;
        write!(out, "</{}>", self.name)
    }
}
