package dates

import "testing"

func TestZonesErasAndSlips(t *testing.T) {
	for value, want := range map[string]string{
		"Tue, 14 May 2024 09:00:00 America/Los_Angeles": "2024-05-14T09:00:00-07:00",
		"2024-01-14 09:00 (Europe/Oslo)":                "2024-01-14T09:00:00+01:00",
		"2024-05-14T09:00:00+05:30[Asia/Kolkata]":       "2024-05-14T09:00:00+05:30",
		"2024-05-14 09:00 +0200 Europe/Paris":           "2024-05-14T09:00:00+02:00",
		"2024-05-14 09:00 America/Argentina/Salta":      "2024-05-14T09:00:00-03:00",
		"2024-05-14 09:00 Mars/Olympus":                 "2024-05-14",
		"May 14, 2024 9:00 AM Eastern Daylight Time":    "2024-05-14T09:00:00-04:00",
		"May 14, 2024 9:00 AM Eastern Time":             "2024-05-14T09:00:00-04:00",
		"May 14, 2024 9:00 Eastern European Time":       "2024-05-14",
		"14 May 2024 09:00 Gulf Standard Time":          "2024-05-14",
		"2024-05-14 06:30":                              "2024-05-14T06:30:00-00:00",
		"20240514T090000Z":                              "2024-05-14T09:00:00Z",
		"民國112年3月4日":                                    "2023-03-04",
		"中華民國99年12月31日":                                 "2010-12-31",
		"113年5月14日":                                     "2024-05-14",
		"令和6年5月14日":                                     "2024-05-14",
		"令和元年5月1日":                                      "2019-05-01",
		"平成31年4月30日(火) 10:30":                           "2019-04-30T10:30:00-00:00",
		"14 พฤษภาคม พ.ศ. 2567":                          "2024-05-14",
		"930602":                                        "1993-06-02",
		"140524":                                        "",
		"Tus, 14 May 2024":                              "2024-05-14",
		"Wendesday 15 May 2024":                         "2024-05-15",
	} {
		if got, _ := ParseField(value, "", Unknown); got != want {
			t.Errorf("%s: got %q, want %q", value, got, want)
		}
	}
	for line, want := range map[string]string{"Thrusday, May 16, 2024": "2024-05-16", "Tragedy, May 16, 2024": "", "Until May 16, 2024": ""} {
		if got, _ := ParseLine(line, "en", Unknown); got != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}
