import type { Addresses } from 'paymaster/api';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useRead } from '../api/read';
import { Select } from '../kit/fields';
import { Notice } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { Copyable, QrCode } from '../kit/share';
import { to } from '../shell/paths';

/** On a phone, these addresses are the phone itself. */
const IS_AT_LOOPBACK = /^((.*\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(
  location.hostname,
);

interface LinkProps {
  /** Null when the answer was a retry's, which repeats no secret. */
  code: string | null;
  /** Who should scan it, and how long it works. */
  children: ComponentChildren;
}

/** An invitation as a QR code and a link, at an address that a phone can reach. */
export function InvitationLink({ code, children }: LinkProps): VNode {
  const addresses = useRead('GET /v1/addresses', IS_AT_LOOPBACK ? {} : null);
  const [chosen, choose] = useState<string>();
  if (code === null) return <p>The link was lost on its way here. Close this and ask again.</p>;
  if (IS_AT_LOOPBACK && !addresses.data) return <Loaded read={addresses}>{() => null}</Loaded>;

  const origins = addresses.data?.origins ?? [];
  const origin = origins.find((each) => each === chosen) ?? origins[0] ?? location.origin;
  const link = origin + to.join(code);
  return (
    <>
      {addresses.data && <NoWayIn {...addresses.data} />}
      <QrCode text={link} label="The invitation as a QR code" />
      <p>{children}</p>
      {origins.length > 0 && (
        <Select
          label="This computer's address"
          hint="The phone must be on the same network, and no firewall may stand between them."
          choices={origins.map((value) => ({ value, label: new URL(value).host }))}
          value={origin}
          onChange={choose}
        />
      )}
      <Copyable text={link}>Copy the link</Copyable>
    </>
  );
}

function NoWayIn({ loopbackOnly, origins }: Addresses): VNode | null {
  if (origins.length > 0) return null;
  return (
    <Notice tone="bad">
      <b>This will not work from a phone.</b>{' '}
      {loopbackOnly ? (
        <>
          The server answers only this computer. Stop it, start it with <code>--host 0.0.0.0</code>,
          and ask again.
        </>
      ) : (
        "The server cannot tell this computer's network address. Join the hall's wifi and ask again, or open the app at that address."
      )}
    </Notice>
  );
}
