//! What a class has without declaring it.

use hunch_case::{Api, Class, Member};

/// Beginners often expect more of the methods that every object has than they give.
pub fn with_inherited(api: &Api) -> Api {
    let (idiom, mut api) = (api.idiom(), api.clone());
    let has_state = |class: &&mut Class| class.can_be_made() && class.fields.iter().any(|field| !field.is_static);
    for class in api.classes.iter_mut().filter(has_state) {
        let Some(constructor) = class.constructors.first() else { continue };
        let blank = Member {
            doc: String::new(),
            line: 0,
            effects: Vec::new(),
            changes: Vec::new(),
            reads: Vec::new(),
            hidden: class.hidden,
            is_static: false,
            ..constructor.clone()
        };
        for (name, params, returns) in idiom.inherited() {
            if class.methods.iter().all(|method| method.name != name) {
                class.methods.push(Member { name: name.into(), params, returns, ..blank.clone() });
            }
        }
    }
    api
}
