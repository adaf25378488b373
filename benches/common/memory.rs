//! A process's memory in MiB, from `/proc`.

pub fn now(process: u32) -> f64 {
    read(process, "VmRSS:")
}

pub fn peak(process: u32) -> f64 {
    read(process, "VmHWM:")
}

fn read(process: u32, name: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).expect("it runs on Linux");
    let kilobytes = status
        .lines()
        .find_map(|line| line.strip_prefix(name)?.trim().strip_suffix(" kB")?.parse().ok());
    kilobytes.unwrap_or(f64::NAN) / 1024.0
}
