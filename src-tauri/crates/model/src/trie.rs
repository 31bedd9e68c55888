//! Lays several answers out so that the tokens that they share are evaluated once.

pub struct Node<T> {
    pub token: T,
    pub depth: usize,
    /// None for a first token, which follows the prompt.
    pub parent: Option<usize>,
    /// The answers that pass through here.
    pub answers: Vec<usize>,
}

/// A parent always comes before its children.
pub fn build<T: Copy + PartialEq>(answers: &[Vec<T>]) -> Vec<Node<T>> {
    let mut nodes: Vec<Node<T>> = Vec::new();
    for (answer, tokens) in answers.iter().enumerate() {
        let mut parent = None;
        for (depth, &token) in tokens.iter().enumerate() {
            let known = nodes.iter().position(|node| node.parent == parent && node.token == token);
            let at = known.unwrap_or_else(|| {
                nodes.push(Node { token, depth, parent, answers: Vec::new() });
                nodes.len() - 1
            });
            nodes[at].answers.push(answer);
            parent = Some(at);
        }
    }
    nodes
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_common_start_is_shared() {
        let nodes = super::build(&[vec!['a', 'b', 'z'], vec!['a', 'c', 'z']]);
        let laid_out: Vec<_> = nodes.iter().map(|node| (node.token, node.parent, node.answers.len())).collect();
        assert_eq!(
            laid_out,
            [('a', None, 2), ('b', Some(0), 1), ('z', Some(1), 1), ('c', Some(0), 1), ('z', Some(3), 1)]
        );
    }
}
