// Stands in for node:crypto in the page. The browser's own is missing on a host without HTTPS, and hashes only wholes.
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';

interface Hash {
  update(bytes: Uint8Array): Hash;
  digest(encoding: 'hex'): string;
}

export function createHash(_algorithm: 'sha256'): Hash {
  const state = sha256.create();
  const hash: Hash = { update: (bytes) => state.update(bytes) && hash, digest: () => bytesToHex(state.digest()) };
  return hash;
}
