#![cfg(target_arch = "wasm32")]

mod jobs;

use jobs::LookUps;

include!("../contenders/node.rs");
include!("../contenders/particle.rs");

ninefold::pack! {
    by_rows "by rows": table => sum;
    by_columns "by columns": table => sum;
    padded_columns "padded rows": table.arranged(pad) => sum;
    every_one "every number": all_numbers => sum;
    every_sixteenth "every 16th": sixteenths => sum;
    links_in_order "to a neighbour": links => follow;
    links_scattered "scattered links": links => follow;
    eight_chains "eight at a time": links => follow;
    records "whole records": particles => mass;
    one_field "a list for each field": particles.arranged(split) => mass;
    small_table "16 KB of the table": small_look_ups => sum;
    large_table "all 1 MB": large_look_ups => sum;
    [
        "Node" in "../contenders/node.rs",
        "Particle" in "../contenders/particle.rs",
    ]
}
