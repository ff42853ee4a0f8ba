"""Plays two characters through the example server, with none of packetdef's code.

The cipher is PyPI's noscrypto. The script starts the server itself, on free loopback ports:

    python examples/nostale_client.py target/debug/examples/nostale_server
"""

import hashlib
import random
import re
import signal
import socket
import struct
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import IO

from noscrypto import Client as cipher  # type: ignore[import-untyped]

HOST = "127.0.0.1"
PATIENCE = 20  # Seconds to wait for any one thing.
PASSWORD = hashlib.sha512(b"made up").hexdigest().upper()
TOKEN = "C0FFEE0DDBA11"
ENGLISH, POLISH = 0, 4
CODE_PAGES = {ENGLISH: "cp1252", POLISH: "cp1250"}
NOBODY = "say 1 -1 10 Nobody here has that name."


def check(holds: bool, complaint: str) -> None:
    """An assertion that `python -O` does not remove."""
    if not holds:
        raise AssertionError(complaint)


def connect(port: int) -> socket.socket:
    return socket.create_connection((HOST, port), timeout=PATIENCE)


@dataclass
class Ports:
    login: int
    world: int


def ask_login(ports: Ports, packet: str) -> str:
    with connect(ports.login) as link, link.makefile("rb") as stream:
        link.sendall(cipher.LoginEncrypt(packet.encode()))
        answer: bytes = cipher.LoginDecrypt(stream.read())
        return answer.decode().removesuffix("\n")


def log_in(ports: Ports, credentials: str, region: int) -> tuple[str, int]:
    """Gives the account and the session id, from where the game's clients take them."""
    answer = ask_login(
        ports, f"{credentials} NONE 00A1B2C3 {region}\v0.9.3.3100 0 ABCDEF"
    )
    tokens = answer.split(" ")
    check(tokens[0] == "NsTeST", f"the login was answered with {answer!r}")
    channel = tokens[126]
    check(channel.startswith(f"{HOST}:{ports.world}:"), f"the channel is {channel!r}")
    (session,) = struct.unpack("H", struct.pack("H", int(tokens[125])))
    return tokens[3], session


class Player:
    """A character that has logged in and entered the map."""

    def __init__(self, ports: Ports, credentials: str, region: int) -> None:
        self.name, self.session = log_in(ports, credentials, region)
        self.code_page = CODE_PAGES[region]
        self.open(ports.world, f"{self.name} GF {region}", PASSWORD)
        self.expect("clist_start 0", f"clist 0 {self.name} .*", "clist_end")
        self.send("select 0")
        self.enter()

    def open(self, port: int, *handshake: str) -> None:
        self.counter = 65530  # It wraps during the game.
        self.unread = b""
        self.link = connect(port)
        first = f"{self.counter} {self.session}".encode()
        self.link.sendall(cipher.WorldEncrypt(first, self.session, True))
        self.send(*handshake)

    def enter(self) -> None:
        self.expect("OK")
        self.send("game_start", "lbs 0")
        self.expect("cancel 2 .*", "mapout", f"tit 35 {self.name}")
        self.expect(f"c_info {self.name} .*", "c_info_reset", "stat 100 100 .*")
        self.id = self.expect(r"at \d+ 1 79 116 .*").split()[1]
        self.expect("c_map 0 1 1", f"cond 1 {self.id} 0 0 11")
        self.expect("in 2 .*", "shop 2 1 .* Potions", "in 3 .*")

    def change_channel(self) -> None:
        self.send("$Channel")
        _, _host, port, slot = self.expect(f"mz {HOST} .*").split()
        self.expect("it 1", "closed")
        self.link.close()
        self.open(int(port), f"DAC {self.name} {slot}")
        self.enter()

    def send(self, *packets: str) -> None:
        for packet in packets:
            self.counter = (self.counter + 1) % 65536
            plain = f"{self.counter} {packet}".encode(self.code_page)
            self.link.sendall(cipher.WorldEncrypt(plain, self.session))

    def receive(self) -> str:
        """The next packet, or `closed`."""
        while b"\xff" not in self.unread:
            received = self.link.recv(1 << 16)
            if not received:
                check(not self.unread, f"{self.name}'s last frame was cut short")
                return "closed"
            self.unread += received
        frame, end, self.unread = self.unread.partition(b"\xff")
        plain: bytes = cipher.WorldDecrypt(frame + end)
        return plain.decode(self.code_page).removesuffix("\n")

    def expect(self, *patterns: str) -> str:
        """Checks the very next packets, apart from the monster's moves. Gives the last."""
        deadline = time.monotonic() + PATIENCE
        for pattern in patterns:
            while (packet := self.receive()).startswith("mv 3 "):
                check(time.monotonic() < deadline, f"{self.name} never got {pattern!r}")
            matches = re.fullmatch(pattern, packet) is not None
            check(matches, f"{self.name} expected {pattern!r}, got {packet[:200]!r}")
        return packet

    def sees(self, *others: "Player") -> None:
        self.expect(*(f"in 1 {other.name} - {other.id} .*" for other in others))


def with_password(ports: Ports, account: str, region: int) -> Player:
    return Player(ports, f"NoS0575 1234 {account} {PASSWORD}", region)


def meet(one: Player, other: Player) -> None:
    """Each sees the other walk, chat and whisper."""
    for actor, watcher in (one, other), (other, one):
        actor.send("walk 81 118 1 11", "say café €", f"/{watcher.name} psst")
        whisper = f"spk 1 {actor.id} 5 {actor.name} psst"
        watcher.expect(
            f"mv 1 {actor.id} 81 118 11", f"say 1 {actor.id} 0 café €", whisper
        )
        actor.expect(whisper)


def misbehave(ports: Ports) -> list[socket.socket]:
    """Opens connections that send rubbish, half a frame and nothing."""
    rubbish = random.Random(1).randbytes(2000)
    halves = {
        ports.login: cipher.LoginEncrypt(f"NoS0575 1234 Half {PASSWORD}".encode())[:-1],
        ports.world: cipher.WorldEncrypt(b"100 4242", 4242, True)[:-1],
    }
    links = []
    for port, half in halves.items():
        for sent in rubbish, half, b"":
            links.append(connect(port))
            links[-1].sendall(sent)
    return links


def shop(buyer: Player) -> None:
    buyer.send("shopping 0 0 2 1")
    entry = buyer.expect("gold 1000 0", "n_inv 2 1 .*").split()[-1]
    _bag, slot, vnum, _amount, price = entry.split(".")
    buyer.send(f"buy 2 1 {slot} 3")
    buyer.expect(rf"ivn 1 \d+\.{vnum}\.3\.0", f"gold {1000 - 3 * int(price)} 0")


def group(host: Player, guest: Player) -> None:
    host.send(f"pjoin 0 {guest.id}")
    guest.send(guest.expect(f"dlg #.* #.* Join {host.name}'s group.").split()[1])
    for member in host, guest:
        member.expect(rf"pinit 2 1\|{host.id}\|.* 1\|{guest.id}\|.*")
    guest.send("pleave")
    for member in host, guest:
        member.expect("pinit 0")


def play(ports: Ports) -> Player:
    """Gives a player who is still on the map."""
    nuisances = misbehave(ports)
    ann = with_password(ports, "Ann", ENGLISH)
    bob = with_password(ports, "Bob", POLISH)
    ann.sees(bob)
    bob.sees(ann)
    meet(ann, bob)

    # Only Bob's code page has this letter.
    bob.send("say ł")
    bob.expect("say 1 -1 10 Not everybody.*")

    bob.send("/Cleo hi", f"say {'x' * 1000}")
    bob.expect(NOBODY, "say 1 -1 10 That is too long.")
    check(ask_login(ports, "NoS0575 x") == "failc 2", "a bad login got no failc")
    shop(ann)
    group(ann, bob)

    gone = f"out 1 {bob.id}"
    bob.change_channel()
    ann.expect(gone)
    ann.sees(bob)
    bob.sees(ann)
    for link in nuisances:
        link.close()
    time.sleep(2)  # A player may say only so much at once.
    meet(ann, bob)
    check(ann.receive().startswith("mv 3 1 "), "the monster does not move")

    # Only Ann is a game master.
    bob.send("$Kick Ann", "say oh")
    ann.expect(f"say 1 {bob.id} 0 oh")
    ann.send("$Kick Bob")
    bob.expect("say 1 -1 10 You have been kicked.", "closed")
    ann.expect(f"out 1 {bob.id}")

    guest = Player(ports, f"NoS0577 {TOKEN} ", ENGLISH)
    ann.sees(guest)
    guest.sees(ann)
    ann.link.close()
    guest.expect(f"out 1 {ann.id}")
    return guest


@contextmanager
def running(program: str, stop: signal.Signals) -> Iterator[tuple[Ports, IO[str]]]:
    """Starts the server, and gives its ports and its log. It must end well at `stop`."""
    command = [program, "--login", f"{HOST}:0", "--world", f"{HOST}:0", "--gm", "Ann"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        watchdog = threading.Timer(10 * PATIENCE, server.kill)
        watchdog.start()
        try:
            assert server.stdout is not None
            start = "".join(server.stdout.readline() for _ in range(3))
            check("any account is accepted" in start, f"it started with {start!r}")
            ports = re.findall(rf"server on {HOST}:(\d+)", start)
            yield Ports(*map(int, ports)), server.stdout
            server.send_signal(stop)
            check(server.wait(PATIENCE) == 0, f"its status is {server.returncode}")
        finally:
            watchdog.cancel()
            server.kill()


def play_until_terminated(program: str) -> None:
    lines: list[str] = []
    with running(program, signal.SIGTERM) as (ports, output):
        reader = threading.Thread(target=lambda: lines.extend(output))
        reader.start()
        last = play(ports)
    reader.join()
    last.expect("closed")
    log = "".join(lines)
    print(log, end="")
    for secret in PASSWORD, TOKEN:
        check(secret[:12] not in log, "a secret is in the log")
    check("shutting down" in log, "no disconnect hook ran at SIGTERM")


def play_with_a_broken_log(program: str) -> None:
    """Nobody reads the log, which fills its pipe and its backlog. Then the pipe is closed."""
    for is_closed, logins in (False, 6000), (True, 10):
        with running(program, signal.SIGINT) as (ports, output):
            if is_closed:
                output.close()
            for number in range(logins):
                log_in(ports, f"NoS0575 1 {number:064} {PASSWORD}", ENGLISH)
            shop(with_password(ports, "Ann", ENGLISH))


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    play_until_terminated(sys.argv[1])
    play_with_a_broken_log(sys.argv[1])
    print("The players saw all that they should.")


if __name__ == "__main__":
    main()
