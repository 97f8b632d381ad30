"""A server's key and self-signed certificate, of the kind that browsers accept by its hash."""

from __future__ import annotations

import logging
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Final, NamedTuple

from cryptography import x509
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import (
    Encoding,
    NoEncryption,
    PrivateFormat,
    load_pem_private_key,
)

from kickback.formats.files import read_limited, write_atomically

_LIFETIME: Final = timedelta(days=13)
_SLACK: Final = timedelta(hours=12)  # Left unused at each end of it, for players whose clocks are wrong.
_LARGEST_FILE: Final = 16 << 10


class Identity(NamedTuple):
    key: ec.EllipticCurvePrivateKey
    certificate: x509.Certificate

    def is_current(self) -> bool:
        valid = self.certificate
        return valid.not_valid_before_utc <= _today() < valid.not_valid_after_utc - _SLACK


def fingerprint(certificate: x509.Certificate) -> bytes:
    return certificate.fingerprint(hashes.SHA256())


def current_identity(path: Path | None) -> Identity:
    """The one at `path` while it lasts, or else a new one, which is kept there."""
    if path is None:
        return _make()
    identity = _read(path)
    if identity is None or not identity.is_current():
        identity = _make()
        _keep(identity, path)
    return identity


def _today() -> datetime:
    return datetime.now(UTC)


def _make() -> Identity:
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Kickback")])
    start = _today() - _SLACK
    draft = x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
    draft = draft.not_valid_before(start).not_valid_after(start + _LIFETIME)
    draft = draft.add_extension(x509.SubjectAlternativeName([x509.DNSName("localhost")]), critical=False)
    return Identity(key, draft.sign(key, hashes.SHA256()))


def _read(path: Path) -> Identity | None:
    with suppress(ValueError, TypeError, UnsupportedAlgorithm):
        text = read_limited(path, _LARGEST_FILE)
        key, certificate = load_pem_private_key(text, None), x509.load_pem_x509_certificate(text)
        if isinstance(key, ec.EllipticCurvePrivateKey) and key.public_key() == certificate.public_key():
            return Identity(key, certificate)
    return None


def _keep(identity: Identity, path: Path) -> None:
    key = identity.key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.parent.chmod(0o700)  # Before the key is in it.
        write_atomically(path, key + identity.certificate.public_bytes(Encoding.PEM))
        path.chmod(0o600)
    except OSError as error:
        logging.getLogger(__name__).warning(
            "cannot write %s (%s), so the join address will change at the next start", path, error.strerror
        )
