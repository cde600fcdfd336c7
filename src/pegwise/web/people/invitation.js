/** Inviting a friend to the open seat. */

import { openDialog } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { linkToShare } from "./fields.js";

/** @import { Table } from "../shared/protocol.js" */

/** @param {Table} table */
export function openInvitation({ invite, reachable, seats }) {
  const both = seats.filter(({ kind }) => kind === "open").length > 1;
  const words = `Send ${both ? "both friends" : "your friend"} this link, or let them scan it. There is nothing to install.`;
  const body = [reachable && el("p", {}, words), linkToShare(invite ?? "", reachable)];
  openDialog("Invite a friend", body);
}
