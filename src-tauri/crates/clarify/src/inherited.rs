//! What a class has without declaring it.

use hunch_case::{Api, Class, Member, Param, Type};

/// Every object has `equals` and `toString`, and beginners often expect more of them than `Object` gives.
pub fn with_inherited(api: &Api) -> Api {
    let mut api = api.clone();
    let has_state = |class: &&mut Class| class.can_be_made() && class.fields.iter().any(|field| !field.is_static);
    for class in api.classes.iter_mut().filter(has_state) {
        let Some(constructor) = class.constructors.first() else { continue };
        let other = Param { name: "other".into(), ty: Type::class("java.lang.Object") };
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
        for (name, params, returns) in [("equals", vec![other], Type::Boolean), ("toString", Vec::new(), Type::String)]
        {
            if class.methods.iter().all(|method| method.name != name) {
                class.methods.push(Member { name: name.into(), params, returns, ..blank.clone() });
            }
        }
    }
    api
}
