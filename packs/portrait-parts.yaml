# The pieces that portraits.yaml puts together, as SVG on a square of 128. {skin}, {hair}, {cloth} and {glow} are the
# sitter's colours. Layers are painted in this order: back, body, face, front. Within one, in the order of the recipe.

# Everyone has these.
head:
  body: <path d="M54 72h20v24l-10 14-10-14z" fill="{skin}"/><path d="M54 74h20v16q-10 2-20-6z" opacity=".22"/>
  face: >-
    <ellipse cx="43" cy="58" rx="3.5" ry="5.5" fill="{skin}"/><ellipse cx="85" cy="58" rx="3.5" ry="5.5" fill="{skin}"/>
    <ellipse cx="85" cy="58" rx="3.5" ry="5.5" opacity=".18"/>

# Faces
narrow:
  face: >-
    <path d="M44 50q0-22 20-22t20 22v8q0 14-10 22-5 4-10 4t-10-4q-10-8-10-22z" fill="{skin}"/>
    <path d="M70 29q14 4 14 21v8q0 14-10 22-4 3.4-8 4 12-12 11-28 0-16-7-27z" opacity=".14"/>
broad:
  face: >-
    <path d="M43 50q0-22 21-22t21 22v14q0 9-7 15-6 6-14 6t-14-6q-7-6-7-15z" fill="{skin}"/>
    <path d="M70 29q15 4 15 21v14q0 9-7 15-5 5-11 6 12-11 11-29 0-16-8-27z" opacity=".14"/>
features:
  face: >-
    <path d="M50 56q4.5-4 9.5 0-4.5 3.2-9.5 0zM68.5 56q5-4 9.5 0-5 3.2-9.5 0z" fill="#f6ecdc"/>
    <g fill="#1d1412"><circle cx="55.2" cy="55.7" r="2"/><circle cx="73.4" cy="55.7" r="2"/></g>
    <path d="M49.5 56q5-4.2 10-.2M68.5 55.8q5-4 10 .2" fill="none" stroke="#1d1412" stroke-width="1.2"/>
    <path d="M64.5 55l3.8 11q-3 2.5-7.5.8l4.2-1.3z" opacity=".24"/>

# Moods
calm:
  face: >-
    <path d="M49 50.5q5-3 11-1M68 49.5q6-2 11 1" fill="none" stroke="{hair}" stroke-width="2"/>
    <path d="M57.5 72.5q6.5 3.5 13 0" fill="none" stroke="#42191a" stroke-width="1.4"/>
stern:
  face: >-
    <path d="M48.5 49l11.5 2.8M68 51.8l11.5-2.8" fill="none" stroke="{hair}" stroke-width="2.4"/>
    <path d="M58 74q6-1.6 12 0" fill="none" stroke="#42191a" stroke-width="1.4"/>
sly:
  face: >-
    <path d="M49 50l11 1.2M68 49q5-4.5 11-1" fill="none" stroke="{hair}" stroke-width="2"/>
    <path d="M58 73.5q8 2 13-2.7" fill="none" stroke="#42191a" stroke-width="1.4"/>
grin:
  face: >-
    <path d="M49 50q5-3.5 11-1M68 49q6-2.5 11 1" fill="none" stroke="{hair}" stroke-width="2"/>
    <path d="M56.5 71q7.5 2 15-.5-2.5 6-7.5 6t-7.5-5.5z" fill="#f6ecdc" stroke="#42191a"/>
lipstick:
  face: <path d="M57.5 73q4-3 6.5-1.6 2.5-1.4 6.5 1.2-2.5 4-6.5 4t-6.5-3.6z" fill="#a3283c"/><path d="M58 73q6 1.5 12.5-.4" fill="none" stroke="#42191a" stroke-width=".8"/>

# Hair
crop:
  front: <path d="M43 56q-5-32 21-32t21 32l-3-4-2-12q-16-6-32 0l-2 12z" fill="{hair}"/>
quiff:
  front: <path d="M43 57q-6-18 0-27 4-13 24-12 12 0 20-2 0 8-3 12 7 12 1 29l-3-5-2-13q-14 4-30-2l-4 15z" fill="{hair}"/>
curls:
  back: <g fill="{hair}"><circle cx="64" cy="38" r="25"/><circle cx="44" cy="34" r="12"/><circle cx="84" cy="34" r="12"/><circle cx="38" cy="49" r="10"/><circle cx="90" cy="49" r="10"/><circle cx="55" cy="21" r="11"/><circle cx="73" cy="21" r="11"/><circle cx="42" cy="62" r="7"/><circle cx="86" cy="62" r="7"/></g>
  front: <path d="M43 52q-2-26 21-26t21 26q-5-14-21-14t-21 14z" fill="{hair}"/>
bob:
  back: <path d="M37 52q0-30 27-30t27 30l2 27q-9 5-18 4H53q-9 1-18-4z" fill="{hair}"/>
  front: <path d="M39 72q-4-49 25-49t25 49l-6-4q1-14-2-23H47q-3 9-2 23z" fill="{hair}"/>
long:
  back: <path d="M38 50q0-28 26-28t26 28q0 18 6 32t-4 24H36q-10-10-4-24t6-32z" fill="{hair}"/>
  front: <path d="M39 72q-4-49 25-49t25 49l-5-8q0-18-12-28-8 12-26 15z" fill="{hair}"/>
bun:
  back: <circle cx="64" cy="20" r="10.5" fill="{hair}"/><path d="M55 25q9-5 18 0" fill="none" stroke="{glow}" stroke-width="2.5"/>
  front: <path d="M43 57q-5-32 21-32t21 32q-4-16-21-22-17 6-21 22z" fill="{hair}"/>
fringe:
  front: <path d="M43 58q-8-32 17-35 30-3 26 30l-5-14q-12 13-34 11z" fill="{hair}"/>
braids:
  front: >-
    <path d="M43 56q-5-32 21-32t21 32q-4-15-21-20-17 5-21 20z" fill="{hair}"/>
    <path d="M42 56q-3 25 0 52M86 56q3 25 0 52" fill="none" stroke="{hair}" stroke-width="8" stroke-dasharray=".1 6"/>
    <path d="M39 108h6M83 108h6" stroke="{glow}" stroke-width="3"/>
crest:
  front: <path d="M43 54q-2-26 21-26t21 26l-4-12q-17-8-34 0z" fill="{hair}" opacity=".28"/><path d="M57 39l-7-20 7 4 1-15 6 9 6-11 2 16 7-5-8 22-7 3z" fill="{hair}"/>
spikes:
  front: <path d="M43 57l-7-19 5 1-3-14 9 3 2-13 9 7 8-12 5 12 11-7-1 12 11-1-5 11 5 2-7 18-4-15-7 3-4-6-9 7-3-6-11 3z" fill="{hair}"/>
beard:
  face: <path d="M43 58l3 1q2 10 9 10 9-4 18 0 7 0 9-10l3-1q2 34-21 36-23-2-21-36zm14 15q7 6 14 0-7-2-14 0z" fill="{hair}" fill-rule="evenodd"/>
stubble:
  face: <path d="M44 62q5 9 11 8 9-4 18 0 6 1 11-8-1 21-20 22.5-19-1.5-20-22.5z" opacity=".2"/>
moustache:
  face: <path d="M64 68q-5-2-9 1.5-2 1.5-5-.5 3 7 14 2.5 11 4.5 14-2.5-3 2-5 .5-4-3.5-9-1.5z" fill="{hair}"/>

# Clothes
shirt:
  body: <path d="M14 128q1-22 16-27l22-9q12 15 24 0l22 9q15 5 16 27z" fill="{cloth}"/><path d="M84 95l14 6q15 5 16 27H94q2-20-10-33z" opacity=".2"/>
lapels:
  body: >-
    <path d="M53 91l11 12 11-12 2 10-13 27-13-27z" fill="#f1e6d0"/><path d="M61 103h6l1.5 14-4.5 10-4.5-10z" fill="{glow}"/>
    <path d="M52 90l12 38-23-20 5-4-6-4zM76 90l-12 38 23-20-5-4 6-4z" fill="{cloth}" stroke="#000" stroke-opacity=".35"/>
fleece:
  body: <path d="M51 86q-14 3-17 14 8 14 27 16zM77 86q14 3 17 14-8 14-27 16z" fill="#ead8b4"/><path d="M64 104v24" stroke="#000" stroke-opacity=".35" stroke-width="2"/>
scarf:
  body: <path d="M49 86q15 10 30 0l4 11q-19 14-38 0zM70 101l10-3 5 26-11 2z" fill="{glow}"/><path d="M48 93q16 10 32 0" fill="none" stroke="#000" stroke-opacity=".2" stroke-width="1.5"/>
straps:
  body: <path d="M38 98l8-4 3 34h-9zM90 98l-8-4-3 34h9zM44 116h40v12H44z" opacity=".4"/><path d="M44 117h.1M84 117h.1" stroke="{glow}" stroke-width="4"/>
epaulettes:
  body: <path d="M52 87q12 7 24 0v10q-12 7-24 0z" fill="{cloth}" stroke="{glow}"/><path d="M23 106l17-8M105 106l-17-8M57 110h.1M71 110h.1M57 121h.1M71 121h.1" stroke="{glow}" stroke-width="4.5"/>
collar:
  body: <path d="M39 77l14 10 9 26-28-13zM89 77l-14 10-9 26 28-13z" fill="{cloth}"/><path d="M39 77l14 10 9 26v15M89 77l-14 10-9 26v15" fill="none" stroke="{glow}" stroke-width="1.4"/>
armour:
  body: >-
    <path d="M50 86l14 7 14-7 3 14-17 8-17-8zM10 122l5-18 21-9 5 15zM118 122l-5-18-21-9-5 15z" fill="{cloth}" stroke="#fff" stroke-opacity=".25"/>
    <path d="M52 118h24M19 108l13-5M109 108l-13-5" stroke="{glow}" stroke-width="2.2"/>

# Hats
fedora:
  front: <path d="M44 38l4-21q8-4 16 0 8-4 16 0l4 21z" fill="{cloth}"/><path d="M45 31q19 4 38 0l1 7H44z" opacity=".45"/><path d="M26 41q38-12 76-3-14 9-38 7t-38-4z" fill="{cloth}"/>
cap:
  front: <path d="M43 39l-6-14q27-14 54 0l-6 14z" fill="{cloth}"/><path d="M43 35q21-4 42 0l1 7q-22 9-44 0z" fill="#17161c"/><path d="M44 37q20-3 40 0" fill="none" stroke="{glow}" stroke-width="1.4"/><path d="M64 22l4 4-4 5-4-5z" fill="{glow}"/>
beret:
  front: <path d="M42 42q-6-19 20-21 28-2 33 19-4 5-11 3-20-9-42-1z" fill="{cloth}"/><circle cx="52" cy="32" r="3" fill="{glow}"/>
headscarf:
  back: <path d="M84 42l16 8-5 7-9-9 6 20-8-2z" fill="{glow}"/>
  front: <path d="M42 49q-2-25 22-25t22 25q-22-14-44 0z" fill="{glow}"/><path d="M44 39q18-10 38-3" fill="none" stroke="#000" stroke-opacity=".2" stroke-width="2"/>
hood:
  back: <path d="M64 13q32 14 33 55-1 18-10 30H41q-9-12-10-30 1-41 33-55z" fill="{cloth}"/><path d="M64 28q24 10 24 40-2 16-14 26H54q-12-10-14-26 0-30 24-40z" opacity=".55"/>
  front: <path d="M37 66q0-34 27-48 27 14 27 48-7-24-27-31-20 7-27 31z" fill="{cloth}"/><path d="M38 66q6-24 26-31 20 7 26 31" fill="none" stroke="{glow}"/>
helmet:
  front: <path d="M38 70V48q0-27 26-27t26 27v22l-7 4V46H45v28z" fill="{cloth}"/><path d="M60 22h8v18h-8z" fill="{glow}"/><path d="M72 22q18 5 18 26v22l-7 4V46h-4q1-14-7-24z" opacity=".22"/>

# Trimmings
goggles:
  front: <path d="M42 39q22-7 44 0" fill="none" stroke="#3a2418" stroke-width="5"/><g fill="#a9dbe0" stroke="#c9973f" stroke-width="2.5"><ellipse cx="54.5" cy="36" rx="7" ry="6"/><ellipse cx="73.5" cy="36" rx="7" ry="6"/></g>
glasses:
  front: <g fill="#fff" fill-opacity=".14" stroke="#2a1c18" stroke-width="1.3"><circle cx="54.5" cy="56.5" r="6.5"/><circle cx="73.5" cy="56.5" r="6.5"/><path d="M61 55.5h6M48 55l-4-1M80 55l4-1"/></g>
patch:
  front: <path d="M44 44l40 15" stroke="#1d1412" stroke-width="1.5"/><path d="M67 52h13q0 10-6.5 10T67 52z" fill="#1d1412"/>
scar:
  face: <path d="M52 45l2 6M53 61l-1 7" stroke="#7a2f28" stroke-width="1.2"/>
earrings:
  front: <g fill="none" stroke="#f0bd6a" stroke-width="1.5"><circle cx="42.5" cy="67.5" r="4"/><circle cx="85.5" cy="67.5" r="4"/></g>
visor:
  front: <path d="M41 50h46l-2 12H70l-6-4-6 4H43z" fill="#10151d"/><path d="M46 55h36" stroke="{glow}" stroke-width="2.6"/>
shades:
  front: <path d="M44 52h40l-4 9H69l-3-6h-4l-3 6H48z" fill="#10151d"/><path d="M50 58l4-4M72 58l4-4" stroke="{glow}" stroke-width="1.4"/>
optic:
  front: <path d="M68 51l15-5 2 14-7 8-10-7z" fill="#aab6c2"/><circle cx="74" cy="56" r="4.5" fill="#10151d"/><circle cx="74" cy="56" r="2.2" fill="{glow}"/>
circuits:
  face: <path d="M45 62h5l3 3v5M47 67l2 2v4M83 62h-5l-3 3v5" fill="none" stroke="{glow}" stroke-width="1.1"/>
sigil:
  face: <path d="M64 40l3 4-3 4-3-4z" fill="{glow}"/><circle cx="55.2" cy="55.7" r="2.1" fill="{glow}"/><circle cx="73.4" cy="55.7" r="2.1" fill="{glow}"/>
headset:
  front: <path d="M41 52v11M87 52v11" stroke="#10151d" stroke-width="8"/><path d="M40 54v7M88 54v7" stroke="{glow}" stroke-width="2"/><path d="M42 66q3 10 12 10" fill="none" stroke="#10151d" stroke-width="2"/>
mask:
  front: <path d="M43 63l21-3 21 3q-1 20-21 25-20-5-21-25z" fill="#1b222c"/><path d="M58 70v8M64 69v11M70 70v8" stroke="{glow}" stroke-width="1.6"/>

# Critters. One of these stands in the place of a face, and is the whole sitter.
rat:
  body: <path d="M18 128q4-40 46-44 42 4 46 44z" fill="{cloth}"/><path d="M64 84q42 4 46 44H80z" opacity=".25"/>
  face: >-
    <g fill="{skin}"><circle cx="36" cy="36" r="16"/><circle cx="92" cy="36" r="16"/></g>
    <g fill="{hair}" opacity=".7"><circle cx="36" cy="37" r="10"/><circle cx="92" cy="37" r="10"/></g>
    <path d="M36 60q0-26 28-26t28 26q-2 16-21 37H57Q38 76 36 60z" fill="{skin}"/><path d="M70 35q22 3 22 25-2 16-21 37 13-30-1-62z" opacity=".2"/>
    <path d="M45 59l12 7q-11 3-12-7zM83 59l-12 7q11 3 12-7z" fill="{glow}"/>
    <path d="M60 96h3.5v11H61zM64.5 96H68l-1 11h-2.5z" fill="#f6ecdc"/><ellipse cx="64" cy="90" rx="5.5" ry="4" fill="{hair}"/>
    <path d="M55 87l-28-6M55 90l-29 3M73 87l28-6M73 90l29 3" stroke="#f6ecdc" stroke-width=".8"/>
hound:
  body: >-
    <path d="M20 128l18-52h52l18 52z" fill="{skin}"/><path d="M20 128l18-52h52l18 52z" opacity=".3"/>
    <path d="M32 96q32 20 64 0l3 10q-35 21-70 0z" fill="{cloth}"/><path d="M42 106h1M56 111h1M71 111h1M85 106h1" stroke="{glow}" stroke-width="3.5"/>
  face: >-
    <path d="M36 52l-2-38 22 20h16l22-20-2 38 2 16-16 26H50L34 68z" fill="{skin}"/><path d="M39 25l12 12-10 8zM89 25L77 37l10 8z" fill="{hair}"/>
    <path d="M61 42h6l3 18 10 16-3 20q-13 8-26 0l-3-20 10-16z" fill="{hair}"/><path d="M43 53l13 6q-11 5-13-6zM85 53l-13 6q11 5 13-6z" fill="{glow}"/>
    <path d="M57 71h14l-7 9z" fill="#59616b"/><path d="M52 86q12-5 24 0l-3 10H55z" fill="#7a2f28"/>
    <path d="M52 86l4 8 2-7h12l2 7 4-8q-12-5-24 0z" fill="#f6ecdc"/>
owl:
  body: >-
    <path d="M20 128q0-40 18-52h52q18 12 18 52z" fill="{cloth}"/>
    <path d="M48 102l5 6 5-6M70 102l5 6 5-6M59 113l5 6 5-6M39 115l5 6 5-6M79 115l5 6 5-6" fill="none" stroke="{skin}" stroke-width="2"/>
  face: >-
    <path d="M28 18l24 14h24l24-14-5 26q10 44-31 50-41-6-31-50z" fill="{cloth}"/>
    <path d="M64 54Q48 38 37 50q-8 28 27 38 35-10 27-38-11-12-27 4z" fill="{hair}"/>
    <g fill="{glow}" stroke="#10151d" stroke-width="2"><circle cx="50" cy="60" r="8"/><circle cx="78" cy="60" r="8"/></g>
    <path d="M50 60h.1M78 60h.1" stroke="#10151d" stroke-width="7"/><path d="M36 44l28 14 28-14" fill="none" stroke="{cloth}" stroke-width="6"/>
    <path d="M64 62l5 8-5 14-5-14z" fill="#10151d"/>
lurker:
  body: <path d="M10 128l10-30 6 5 4-20 8 3h52l8-3 4 20 6-5 10 30z" fill="{cloth}"/>
  face: >-
    <path d="M32 56q-2-22 14-24l8 5 4-9 6 6 6-6 4 9 8-5q16 2 14 24l6 24q-2 30-38 32-36-2-38-32z" fill="{skin}"/>
    <path d="M38 44l16 6q-14 8-16-6zM90 44l-16 6q14 8 16-6z" fill="{glow}"/><path d="M46 47v5M82 47v5M56 68l2 3M72 68l-2 3" stroke="#10151d" stroke-width="2.4"/>
    <path d="M64 42v4M64 52v4M38 62l4 2M90 62l-4 2" stroke="{hair}" stroke-width="2.4"/><path d="M31 76q33 12 66 0-4 26-33 27-29-1-33-27z" fill="#42191a"/>
    <path d="M32 76l6 12 3-9 6 12 4-10 5 9 4-8h8l4 8 5-9 4 10 6-12 3 9 6-12q-32 11-64 0zM48 100l4-7 4 9 4-7 4 8 4-8 4 7 4-9 4 7q-16 6-32 0z" fill="#f6ecdc"/>
