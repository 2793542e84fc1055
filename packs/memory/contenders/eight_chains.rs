pub fn follow(nodes: &[Node]) -> u32 {
    let mut ats = [0, 1, 2, 3, 4, 5, 6, 7];
    let mut sum = 0;
    for _ in 0..nodes.len() / 8 {
        for at in &mut ats {
            sum += nodes[*at].value;
            *at = nodes[*at].scattered;
        }
    }
    sum
}
