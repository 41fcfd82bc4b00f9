// A contact, an identity or a lifestyle that an import makes, as an Item's data.
import { inertHtml } from "../../../../core/foundry/language.ts";
import { iconPath } from "../../../../core/foundry/system.ts";
import type { NewItem } from "../../../../core/ledger/plans.ts";
import { asMade } from "../../magic/import/documents.ts";
import type { LifeItem } from "./readers/types.ts";

export const lifeItemData = ({ name, type, notes, system }: LifeItem): NewItem =>
  asMade({
    name,
    type,
    img: iconPath(type),
    system: { ...system, description: notes && `<p>${inertHtml(notes)}</p>` },
  });
