import type { ReactNode } from "react";
import { Segmented } from "../../../ui/index.ts";
import { change, useAddresses } from "../store.ts";
import { AddressBook } from "./AddressBook.tsx";
import { PlaceTree } from "./PlaceTree.tsx";
import { PlateForm } from "./PlateCheck.tsx";

const TABS = [
  { value: "places", label: "Places" },
  { value: "book", label: "Address Book" },
  { value: "plates", label: "Plate Check" },
] as const;

const CONTENTS = { places: PlaceTree, book: AddressBook, plates: PlateForm };

export function AddressPanel(): ReactNode {
  const tab = useAddresses((state) => state.tab);
  const Content = CONTENTS[tab];
  return (
    <div className="address-panel">
      <div className="address-bar">
        <Segmented
          label="Part of the addresses"
          value={tab}
          options={TABS}
          onChange={(next) => change({ tab: next })}
        />
      </div>
      <Content />
    </div>
  );
}
