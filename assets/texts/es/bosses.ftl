### Bosses, the nemesis and traits

monster-conductor-greeting = «Billetes, por favor. El tuyo acaba de caducar.»
monster-conductor-cornered = «Este tren termina aquí. Y tú también.»
monster-conductor-flees = ¡Da marcha atrás! ¡Tras él!
monster-harbourmistress-greeting = «Aquí no se atraca, boquerón.»
monster-harbourmistress-cornered = «¡Manos a la obra! Y tengo ocho.»
monster-harbourmistress-flees = ¡Se sumerge! ¡Tras ella!
monster-stoker-greeting = «Bien. Me estaba quedando sin carbón.»
monster-stoker-cornered = «Ahora sí que he entrado en calor.»
monster-stoker-flees = ¡Despega! ¡Tras él!
monster-mammoth-greeting = «Hay algo pequeño en la vía.»
monster-mammoth-cornered = «Tendrías que haberte abrigado más.»
monster-mammoth-flees = ¡Sale en estampida! ¡Tras ella!
monster-moth-greeting = «Cierra los ojos. Yo te aviso en tu parada.»
monster-moth-cornered = «¿Aún sin dormir? Qué descortesía.»
monster-moth-flees = ¡Se va volando! ¡Tras ella!

stall-round = Ronda { $n }: { $task }
stall-plates = ¡Rompe su armadura!
stall-signals = ¡Rompe las señales!
stall-staff = ¡Echa a su personal!
stall-arms = ¡Rechaza sus brazos!
stall-lifebelts = ¡Pincha sus salvavidas!
stall-crew = ¡Hunde a su tripulación!
stall-valves = ¡Cierra las válvulas!
stall-firedoor = ¡Abolla su compuerta!
stall-shift = ¡Para el turno de noche!
stall-ice = ¡Rompe su hielo!
stall-calves = ¡Atrapa a las crías!
stall-herd = ¡Dispersa su manada!
stall-candles = ¡Apaga las lamparillas!
stall-cocoon = ¡Deshaz su capullo!
stall-sleepers = ¡Despierta a los durmientes!

call-one-fall-left = ¡Otra caída y pierdes el duelo!
call-duel-lost = ¡Derrota! El jefe se escapa
call-bounty = ¡Venganza! { $n } monedas de recompensa
call-robbed = ¡Al ladrón! ¡Recupera tus { $n }!

nemesis-name = { $boss }, alias { $alias }
nemesis-grudge =
    { $n ->
        [one] { $deed } y se escapó.
       *[other] { $deed } y ya se ha escapado { $n } veces.
    }
nemesis-taunt = «Ya van { $n }. ¿Me saco el abono?»
deed-shot = Te derribó de un tiro
deed-shot-alias = Ojo de Halcón
deed-shot-taunt = «Ponte ahí, donde te di la última vez.»
deed-crushed = Te aplastó
deed-crushed-alias = Mazazo
deed-crushed-taunt = «La última vez abultabas menos.»
deed-trampled = Te arrolló
deed-trampled-alias = Apisonadora
deed-trampled-taunt = «Ah, el bache de la vía. Me acuerdo de ti.»
deed-scorched = Te pilló al descubierto
deed-scorched-alias = Centella
deed-scorched-taunt = «No lo viste venir. Hoy tampoco lo verás.»
deed-outwitted = Mandó a otros a tumbarte
deed-outwitted-alias = Manos Limpias
deed-outwitted-taunt = «La última vez ni tuve que mancharme.»

trait-express = Exprés
trait-express-about = Va más deprisa y ataca más a menudo
trait-foreman = Capataz
trait-foreman-about = Protege a todos los que tiene cerca
trait-stormy = Tormenta
trait-stormy-about = Hace caer rayos donde estás
trait-prickly = Pinchos
trait-prickly-about = Responde a los golpes con un anillo de púas
trait-leaky = Fuga
trait-leaky-about = Deja charcos hirviendo
trait-clingy = Resaca
trait-clingy-about = Te atrae de vez en cuando
trait-sapper = Campo de minas
trait-sapper-about = Siembra minas a tu alrededor
trait-popular = Séquito
trait-popular-about = No deja de llamar a sus secuaces
