pub fn find(text: &[u8]) -> Option<usize> {
    text.iter().position(|&c| c == b'\n')
}
