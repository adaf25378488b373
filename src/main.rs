mod config;
mod gaps;
mod interview;
mod refine;
mod spec;

fn main() {}
