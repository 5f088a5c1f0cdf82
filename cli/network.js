/** @import { NetworkInterfaceInfo } from 'node:os' */

/** Containers, virtual machines and VPNs have addresses too, which a phone on the Wi-Fi is unlikely to reach. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vmware|vboxnet|virtualbox|tun|utun|tap|wg|tailscale)/i;
/** What an interface gives itself when no router answers. */
const SELF_ASSIGNED = '169.254.';

/**
 * This computer's addresses on its networks, with the one that a phone is likeliest to reach first.
 * @param {NodeJS.Dict<NetworkInterfaceInfo[]>} interfaces As from `os.networkInterfaces()`
 * @returns {string[]}
 */
export function networkAddresses(interfaces) {
  return Object.entries(interfaces)
    .flatMap(([name, entries = []]) =>
      entries
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => ({ address, unlikely: VIRTUAL.test(name) || address.startsWith(SELF_ASSIGNED) })),
    )
    .sort((one, other) => Number(one.unlikely) - Number(other.unlikely))
    .map(({ address }) => address);
}
