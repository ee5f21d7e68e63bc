package claims_test

import (
	"strings"
	"testing"

	"msum.example/msum/internal/compare/claims"
	"msum.example/msum/internal/testkit/samples"
)

// two returns the claims of two one-sentence reports.
func two(tb testing.TB, a, b string) (*claims.Claim, *claims.Claim) {
	tb.Helper()
	set := samples.Set(tb, a, b)
	if len(set.Sentences) != 2 {
		tb.Fatalf("%q and %q are %d sentences", a, b, len(set.Sentences))
	}
	index := claims.New(set)
	return index.Sentence(0), index.Sentence(1)
}

// variants returns a text with each "[this|that]" as this, and as that.
func variants(text string) (a, b string) {
	for part := range strings.SplitSeq(text, "]") {
		same, choice, _ := strings.Cut(part, "[")
		first, second, _ := strings.Cut(choice, "|")
		a, b = a+same+first, b+same+second
	}
	return a, b
}

func TestARewordingStatesTheClaim(t *testing.T) {
	for _, text := range []string{
		"The port authority [closed|shut] the harbour of Penhallow to cargo ships during the storm[| on Monday, officials said].",
		"[A bomb killed 47 people at the fish market in Keldara|Forty-seven people were killed by a bomb at Keldara's fish market].",
		"The [United Nations|U.N.] will send [2.1 billion dollars|$2.1 billion] in food aid to the flooded north of Marovia.",
		"[Corvane Motors has sued Heddle Power|Heddle Power has been sued by Corvane Motors] for stealing the design of a battery.",
		"The port authority [did not close|has not closed] the harbour of Penhallow to cargo ships during the storm.",
		"[The ferry Marisol ran aground off Cape Tolland with 212 passengers aboard|Le ferry Marisol s'est échoué au large du cap Tolland avec 212 passagers à bord].",
		"[Inflation in Marovia rose to 1.5 percent in March, the central bank said|La inflación en Marovia subió al 1,5 por ciento en marzo, dijo el banco central].",
		"[The police arrested three men in London after the attack on the embassy|Полиция арестовала трех мужчин в Лондоне после нападения на посольство].",
	} {
		a, b := variants(text)
		if v := claims.Compare(two(t, a, b)); !v.Supports() {
			t.Errorf("%s: %+v", text, v)
		}
	}
}

// Each pair is alike enough that only a guard tells it apart.
var changed = map[string][]string{
	"figure": {
		"After three weeks of bitter cold, the number of people who have frozen to death in Ostmark stands at [83|85].",
		"The harbour board of Kelby will spend 40 million [dollars|euros] on a new container terminal at Skerry Point.",
		"The harbour board of Kelby will spend [$|£]40 million on a new container terminal at Skerry Point.",
		"The harbour board of Kelby will spend 40 [million|billion] euros on a new container terminal at Skerry Point.",
		"The temperature in the villages of Ostmark was [4|-4] degrees at dawn.",
		"The storm [killed|injured] 14 people in the villages along the northern coast of Marovia.",
		"The miners at Hollin have been on strike for six [days|weeks] over night shifts and pension payments.",
		"[Hundreds of|Two] people are dead after the collapse of the Tessin dam above the town of Orrel.",
		"[Inflation in Marovia rose to 1.5 percent in March, the central bank said|La inflación en Marovia subió al 15 por ciento en marzo, dijo el banco central].",
	},
	"denial": {
		"The port authority [closed|did not close] the harbour of Penhallow to cargo ships during the storm.",
		"The port authority [closed|denied that it had closed] the harbour of Penhallow to cargo ships during the storm.",
		"The mayor of Kelby [signed|refused to sign] the contract for the new terminal, and nobody protested.",
		"[|No ]passengers were hurt when the ferry Marisol ran aground off Cape Tolland.",
		"The court in Eskerby ruled that the strike of the dock workers at Quenby was [legal|illegal].",
		"Le gouvernement [a|n'a pas] fermé le port de Valmère aux navires de commerce pendant la tempête.",
		"De politie heeft de wethouder van Oosterdam [|niet ]aangehouden op verdenking van fraude met vergunningen.",
		"Vláda během bouře [uzavřela|neuzavřela] přístav pro nákladní lodě, které se v pondělí vracely z moře.",
		"港口管理局在风暴期间[|没有]关闭彭哈洛港口的货运码头。",
		"[The government closed the port of Valmère to cargo ships during the storm|Le gouvernement n'a pas fermé le port de Valmère aux cargos pendant la tempête].",
	},
	"mood": {
		"The highway agency [closed|will close] the Greywater tunnel between Aldmoor and Penhallow to lorries.",
		"Mayor Ada Renn [|almost ]opened the new harbour bridge in Elden before a large crowd.",
		"The highway agency [has|may have] closed the Greywater tunnel between Aldmoor and Penhallow to lorries.",
	},
	"name": {
		"[Norvik|Halden] Steel will cut 400 jobs and close its main plant by the end of the year.",
		"[Niger|Nigeria] has closed its northern border to lorries after a week of attacks on villages.",
		"A jury in Eskerby convicted former transport minister [Aldous Prewitt|Ilse Brandvold] of taking bribes.",
		"[Renn|Okafo] said that the harbour board had stolen money from the pension fund of the dock workers.",
		"[The president of Slovakia has dissolved parliament and called an early election|Le président de la Slovénie a dissous le parlement et convoqué des élections anticipées].",
	},
	"role": {
		"[Ashgrove College beat Tarnside Academy|Tarnside Academy beat Ashgrove College] in the final of the rowing championship.",
		"Corvane Motors [has sued|has been sued by] Heddle Power for stealing the design of a battery.",
		"The [police attacked the protesters|protesters attacked the police] outside the parliament in Tarvos.",
		"Kelby beat Tarvos [3-1|1-3] in the cup final.",
		"The bank will move its head office from [Kelby to Tarvos|Tarvos to Kelby] by the end of the year.",
		"[Ashgrove beat Tarnside in the final of the national rowing championship|Tarnside a battu Ashgrove en finale du championnat national d'aviron].",
	},
	"word": {
		"A jury in Eskerby [convicted|acquitted] former transport minister Aldous Prewitt of taking bribes.",
		"Shares of the drug maker Velmara [rose|fell] 14 percent in heavy trading on the stock exchange.",
		"The missing mountain guide Torben Askeland was found [alive|dead] in a ravine below the Hollin glacier.",
		"The city council has [praised|sued] the harbour company over its plan for a new container terminal.",
		"The council of Kelby voted [for|against] the new container terminal at Skerry Point.",
		"The price of bread in the shops of Marovia has gone [up|down].",
		"[Some|All] flights from Tarvos airport are cancelled because of the storm.",
		"The [president|prime minister] of Marovia has resigned over the scandal.",
		"The strike at Quenby will [go ahead|be called off] on Friday, the union said.",
		"The storm has closed the [harbour|airport] of Penhallow for the first time in its history.",
		"Le tribunal de Valmère a [condamné|acquitté] l'ancien ministre des transports dans une affaire de corruption.",
		"[The shares of the drug maker Velmara rose sharply on the stock exchange|Las acciones de la farmacéutica Velmara cayeron con fuerza en la bolsa].",
	},
	"denial in a small language": {
		"La ministro pri transporto [|ne ]subskribis la kontrakton por konstrui novan ponton en Elden.",
		"Министерот за транспорт [|не ]го потпиша договорот за изградба на новиот мост во Елден.",
		"Transpordiminister [on|ei ole] allkirjastanud lepingu, et ehitada uus sild ja tee Eldeni sadamasse.",
		"ტრანსპორტის მინისტრმა ახალი ხიდის მშენებლობის ხელშეკრულებას ხელი [|არ ]მოაწერა.",
		"รัฐมนตรีคมนาคม[|ไม่]ลงนามในสัญญาก่อสร้างสะพานแห่งใหม่",
	},
	"part":  {"Mayor Ada Renn Ada RennCouncil backs harbour plan Ferry strike enters second week Storm shuts coast road MORE [visited flooded farms, thanked exhausted volunteers, promised emergency loans|vetoed the school budget, dismissed two senior advisers, postponed regional elections]."},
	"date":  {"The highway agency closed the Greywater tunnel to lorries on [Monday|Thursday].", "The new terminal at Skerry Point will open to ships in [2026|2029]."},
	"event": {"A [|second ]bomb has exploded at a market in the old town of Keldara, police said."},
}

func TestAChangedFactIsNeitherSupportNorKnown(t *testing.T) {
	for kind, texts := range changed {
		for _, text := range texts {
			first, second := variants(text)
			a, b := two(t, first, second)
			for _, v := range []claims.Verdict{claims.Compare(a, b), claims.Compare(b, a)} {
				if v.Supports() || v.Tells() {
					t.Errorf("%s: %s: %+v", kind, text, v)
				}
			}
		}
	}
}

func TestRepeats(t *testing.T) {
	for text, want := range map[string]bool{
		"[Fourteen people died when the river burst its banks|The death toll from the flood rose to 14].":                            true,
		"[Police arrested the mayor of Kelby on suspicion of fraud|Kelby's mayor was detained in a fraud inquiry on Monday].":        true,
		"[The café in Valmère reopened|Valmère council paid for half of the café repairs].":                                          false,
		"De politie heeft [wethouder Joris Veldkamer|aannemer Maaike Drentelaar] in Oosterdam aangehouden op verdenking van fraude.": false,
		"A [bomb in Keldara killed 47|second bomb in Keldara killed 4] people, police said.":                                         false,
		"[The flood killed 14 people in Elden|Schools in the valley will stay shut for a week].":                                     false,
	} {
		first, second := variants(text)
		if a, b := two(t, first, second); claims.Repeats(a, b) != want || claims.Repeats(b, a) != want {
			t.Errorf("%s: want %v: %+v %+v", text, want, claims.Compare(a, b), claims.Compare(b, a))
		}
	}
}

func TestASentenceWithNoContentStatesNothing(t *testing.T) {
	a, b := two(t, "It was not.", "The ferry to the island was not cancelled.")
	if claims.Compare(a, b).Supports() || claims.Compare(b, a).Supports() || claims.Distinct(a, b) {
		t.Error("want no verdict")
	}
}

func BenchmarkCompare(b *testing.B) {
	first, second := two(b,
		"A jury in Eskerby convicted the former transport minister Aldous Prewitt on Monday of taking bribes from a road building company.",
		"Aldous Prewitt, who ran the transport ministry for six years, was found guilty of corruption by a court in Eskerby, prosecutors said.")
	for b.Loop() {
		claims.Compare(first, second)
	}
}
