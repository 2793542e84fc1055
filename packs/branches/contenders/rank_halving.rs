pub fn ranks(job: &Ranking) -> usize {
    let mut total = 0;
    for &x in &job.asked {
        let (mut low, mut high) = (0, 32);
        while low < high {
            let mid = (low + high) / 2;
            match job.sorted[mid].cmp(&x) {
                Less => low = mid + 1,
                Greater => high = mid,
                Equal => {
                    low = mid;
                    break;
                }
            }
        }
        total += low;
    }
    total
}
