//! From the title to a game with friends, in real windows and by keys alone, on networks of the
//! tests' own.

use std::process::Stdio;

use rivetrun_store::Store;
use rivetrun_tests::{Display, Home, Machine, Plan, Running, eventually};

use crate::windows::{BLUE, RED, wait_for};

/// Addresses in the namespaces. The router refuses an outside one that is kept for documentation.
const ROUTER: &str = "192.168.7.1";
const OUTSIDE: &str = "11.0.0.1";

/// A pack of two rooms. The second starts at its right end.
fn home_on(machine: &Machine) -> Home {
    let home = Home::new().on(machine);
    let room = |floor: String| {
        let air = format!("#{}#\n", ".".repeat(28)).repeat(14);
        format!("{air}#{floor}#\n{0} {0}", "#".repeat(30))
    };
    let (first, second) = (format!("D{0}S{0}", ".".repeat(13)), format!("{}S.", ".".repeat(26)));
    Plan::of(&room(first), &[('D', "door to=b")])
        .level("b", &room(second), &[])
        .file("pack.toml", "id = 'pair'\nfirst = 'a'")
        .save(&home.path("pack"));
    home
}

/// Launches the game, begins the first save, and picks "Invite friends". Returns the invite too.
fn host(display: &Display, home: &Home) -> (Running, String) {
    let window = display.open(home, "rivetrun --pack pack");
    display.send("key Return Return Return");
    wait_for(display, BLUE, 220..245);
    display.send("key Escape Down Return");
    eventually("the invite is copied", || display.clipboard().starts_with("rivetrun://"));
    (window, display.clipboard())
}

fn has_joined(home: &Home, address: &str) -> bool {
    std::fs::read_to_string(home.path("data/settings.toml")).is_ok_and(|it| it.contains(address))
}

#[test]
fn two_friends_launch_host_join_play_and_quit_and_both_find_the_progress_in_their_saves() {
    let (machine, display) = (Machine::new(), Display::new());
    let homes = [home_on(&machine), home_on(&machine)];
    let (mut first, _) = host(&display, &homes[0]);
    display.send("key Return");
    let mut second = display.open(&homes[1], "rivetrun");
    display.send("key Down Return Return Return");
    wait_for(&display, RED, 200..260);
    display.send("keydown Left");
    wait_for(&display, BLUE, 420..460);
    display.send("keyup Left key Escape Up Return");
    assert_eq!(second.wait(), 0);
    display.focus(&first);
    display.send("key Escape Up Return");
    assert_eq!(first.wait(), 0);

    for home in &homes {
        let save = Store::open(&home.path("data")).unwrap().progress("pair", "1").unwrap();
        assert_eq!(Vec::from_iter(save.unwrap().finished), ["a"]);
    }
    let _again = display.open(&homes[0], "rivetrun --pack pack");
    display.send("key Return Return");
    wait_for(&display, BLUE, 420..460);
}

#[test]
fn playing_alone_opens_no_port_beyond_loopback() {
    let (machine, display) = (Machine::new(), Display::new());
    let home = home_on(&machine);
    let _window = display.open(&home, "rivetrun play --pack pack");
    wait_for(&display, BLUE, 220..245);
    let sockets = machine.run("ss --all --numeric --no-header --udp --tcp");
    let is_local = |line: &str| line.split_whitespace().nth(4).unwrap().starts_with("127.0.0.1:");
    assert!(sockets.lines().count() == 2 && sockets.lines().all(is_local), "{sockets}");
}

/// Makes `router` one, with a bridge for the home and Debian's miniupnpd.
fn route(router: &Machine, home: &Home) -> Running {
    router.run(&format!(
        "ip link add lan up type bridge mcast_snooping 0
         ip link set host master lan; ip link set neighbour master lan
         ip address add {ROUTER}/24 dev lan; ip address add {OUTSIDE}/24 dev wan
         echo 1 >/proc/sys/net/ipv4/ip_forward
         nft 'add table inet filter
              add chain inet filter miniupnpd
              add chain inet filter prerouting_miniupnpd
              add chain inet filter postrouting_miniupnpd
              add chain inet filter prerouting {{ type nat hook prerouting priority -100; }}
              add chain inet filter postrouting {{ type nat hook postrouting priority 100; }}
              add rule inet filter prerouting jump prerouting_miniupnpd'"
    ));
    home.write(
        "router.conf",
        "ext_ifname=wan\nlistening_ip=lan\nenable_upnp=yes\nsecure_mode=yes\nipv6_disable=yes\n\
         uuid=00000000-0000-0000-0000-000000000001\nallow 1024-65535 192.168.7.0/24 1024-65535\n",
    );
    let mut daemon = router.command();
    daemon.args(["miniupnpd", "-d", "-f"]).arg(home.path("router.conf"));
    let daemon =
        Running::start(daemon.arg("-P").arg(home.path("router.pid")).stderr(Stdio::null()));
    eventually("the router listens", || router.run("ss --all --numeric --udp").contains(":1900"));
    daemon
}

#[test]
fn a_neighbour_finds_the_game_and_the_routers_port_is_open_to_a_stranger_until_the_host_quits() {
    let (router, displays) = (Machine::new(), [Display::new(), Display::new()]);
    let machines = [("host", "192.168.7.2"), ("neighbour", "192.168.7.3"), ("wan", "11.0.0.2")]
        .map(|(port, address)| router.wired(port, address));
    let [home, neighbour, stranger] = machines.each_ref().map(home_on);
    let _daemon = route(&router, &home);
    machines[..2].iter().for_each(|it| _ = it.run(&format!("ip route add default via {ROUTER}")));
    let is_mapped = || router.run("nft list ruleset").contains("192.168.7.2:4450");

    let (mut window, invite) = host(&displays[0], &home);
    assert!(invite.starts_with("rivetrun://192.168.7.2:4450/") && !is_mapped(), "{invite}");
    displays[0].send("key Down Down Return");
    let _neighbours = displays[1].open(&neighbour, "rivetrun");
    displays[1].send("key Down Return Down Down Return");
    eventually("the neighbour has joined", || {
        displays[1].send("key Return");
        has_joined(&neighbour, "192.168.7.2")
    });

    displays[0].send("key Down Return Up Up");
    eventually("the invite has the router's address", || {
        displays[0].send("key Return");
        displays[0].clipboard().contains(OUTSIDE)
    });
    let invite = displays[0].clipboard();
    stranger
        .run(&format!("rivetrun-server load {invite} --rooms 1 --per-room 1 --seconds 1"))
        .succeeded();
    assert!(is_mapped());
    displays[0].send("key Escape Up Up Return");
    assert_eq!((window.wait(), is_mapped()), (0, false));
}
