pub fn follow(nodes: &[Node]) -> u32 {
    let (mut at, mut sum) = (0, 0);
    for _ in 0..nodes.len() {
        sum += nodes[at].value;
        at = nodes[at].scattered;
    }
    sum
}
