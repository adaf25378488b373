//! The API calls that each kind of event costs.

use crate::sandbox::people::file;
use crate::support::*;

pub fn measure() {
    for files in [0, 100_000] {
        let team = Team::new();
        team.on_main(
            &(0..files)
                .map(|n| file(&format!("src/{}/{n}.rs", n % 300), ""))
                .collect::<Vec<_>>(),
        );
        let opening = team.calls_during(|| _ = team.open(&invitations())).len();
        let pull = Pull {
            team: &team,
            number: 1,
            author: "mona",
        };
        let reply = team
            .calls_during(|| _ = pull.thread(LINK_LIFE).reply_as("hubot", "7 days"))
            .len();
        let code = team.calls_during(|| _ = team.open(&[file("new.rs", "")])).len();
        let status = pull.status_comment();
        let echo = team
            .calls_during(|| team.world().announce_comment(&status, "edited", &status.author))
            .len();
        println!("API calls with {files} other files: opening {opening}, reply {reply}, no spec {code}, echo {echo}");
    }
}
