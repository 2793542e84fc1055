pub fn ranks(job: &Ranking) -> usize {
    let mut total = 0;
    for &x in &job.asked {
        for &y in &job.sorted {
            total += usize::from(y < x);
        }
    }
    total
}
