"""Plays two characters through the example server, with none of packetdef's code.

The cipher is PyPI's noscrypto. The script starts the server itself, on free loopback ports:

    python examples/nostale_client.py target/debug/examples/nostale_server
"""

import hashlib
import random
import re
import signal
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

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


def log_in(ports: Ports, credentials: str, region: int) -> tuple[str, int]:
    """Gives the account and the session id."""
    packet = f"{credentials} NONE 00A1B2C3 {region}\v0.9.3.3100 0 ABCDEF"
    with connect(ports.login) as link, link.makefile("rb") as stream:
        link.sendall(cipher.LoginEncrypt(packet.encode()))
        answer = cipher.LoginDecrypt(stream.read()).decode()
    header, _region, account, *_, session, channel, _end = answer.split()
    check(header == "NsTeST", f"the login was answered with {answer!r}")
    check(channel.startswith(f"{HOST}:{ports.world}:"), f"the channel is {channel!r}")
    return account, int(session)


class Player:
    """A character that has logged in and entered the map."""

    def __init__(self, ports: Ports, credentials: str, region: int) -> None:
        self.name, self.session = log_in(ports, credentials, region)
        self.code_page = CODE_PAGES[region]
        self.counter = 65530  # It wraps during the game.
        self.unread = b""
        self.link = connect(ports.world)

        first = f"{self.counter} {self.session}".encode()
        self.link.sendall(cipher.WorldEncrypt(first, self.session, True))
        self.send(f"{self.name} GF {region}", PASSWORD)
        self.expect("clist_start 0", f"clist 0 {self.name} .*", "clist_end")
        self.send("select 0")
        self.expect("OK")
        self.send("game_start", "lbs 0")
        self.expect(f"c_info {self.name} .*")
        self.id = self.expect(r"at \d+ 1 79 116 .*").split()[1]
        self.expect("c_map 0 1 1", f"cond 1 {self.id} 0 0 11", "in 3 .*")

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


def flood(sender: Player, deaf: Player) -> None:
    """Whispers to a player who never reads, until the server gives that player up."""
    gone = f"out 1 {deaf.id}"
    for _ in range(1000):
        sender.send(f"/{deaf.name} {'x' * 30_000}")
        answer = sender.expect(f"spk .*|{NOBODY}|{gone}")
        if not answer.startswith("spk"):
            sender.expect(gone if answer == NOBODY else NOBODY)
            return
    raise AssertionError("the server kept 30 MB for a player who never reads")


def play(ports: Ports) -> Player:
    """Gives a player who is still on the map."""
    nuisances = misbehave(ports)
    ann = with_password(ports, "Ann", ENGLISH)
    bob = with_password(ports, "Bob", POLISH)
    ann.sees(bob)
    bob.sees(ann)
    deaf = with_password(ports, "Deaf", ENGLISH)
    ann.sees(deaf)
    bob.sees(deaf)
    meet(ann, bob)

    # Only Bob's code page has this letter.
    bob.send("say ł")
    bob.expect("say 1 -1 10 Not everybody.*")

    flood(ann, deaf)
    bob.expect(f"out 1 {deaf.id}")
    for link in nuisances:
        link.close()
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
def running(program: str) -> Iterator[Ports]:
    """Starts the server, stops it with Ctrl-C, and checks its log."""
    command = [program, "--login", f"{HOST}:0", "--world", f"{HOST}:0", "--gm", "Ann"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        watchdog = threading.Timer(10 * PATIENCE, server.kill)
        watchdog.start()
        try:
            assert server.stdout is not None
            log = "".join(server.stdout.readline() for _ in range(3))
            check("any account is accepted" in log, f"it started with {log!r}")
            yield Ports(*map(int, re.findall(rf"server on {HOST}:(\d+)", log)))
            server.send_signal(signal.SIGINT)
            log += server.stdout.read()
            check(server.wait() == 0, f"it ended with status {server.returncode}")
        finally:
            watchdog.cancel()
            server.kill()
    print(log, end="")
    for secret in PASSWORD, TOKEN:
        check(secret[:12] not in log, "a secret is in the log")
    for reason in "read too slowly", "shutting down":
        check(reason in log, f"no player left with {reason!r}")


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with running(sys.argv[1]) as ports:
        last = play(ports)
    last.expect("closed")
    print("The players saw all that they should.")


if __name__ == "__main__":
    main()
