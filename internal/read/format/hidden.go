package format

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"
)

func (e element) hidden() bool {
	if _, hidden := e.lookup("hidden"); hidden || e.attribute("role") == "tooltip" || e.attribute("aria-modal") == "true" {
		return true
	}
	// A page hides all of itself from screen readers while it shows a notice.
	if e.attribute("aria-hidden") == "true" && !isBlock(e.tag) {
		return true
	}
	style := e.attribute("style")
	return style != "" && (hidesText(style) || strings.Contains(style, "line-through")) ||
		containsAny(e.attribute("class"), "sr-only", "visually-hidden", "visuallyhidden", "VisuallyHidden", "screen-reader", "off-screen", "line-through", "strikethrough")
}

// hiddenByName knows the classes with which common style sheets hide an element on every screen.
func (e element) hiddenByName() bool {
	class := e.attribute("class")
	if !containsAny(class, "hid", "d-none") || containsAny(class, ":", "d-sm-", "d-md-", "d-lg-", "visible") {
		return false
	}
	return slices.ContainsFunc(strings.Fields(class), func(name string) bool {
		return name == "hidden" || name == "is-hidden" || name == "hide" || name == "d-none"
	})
}

func (e element) isRaised() bool {
	return e.tag == atom.Sup || strings.Contains(strings.ReplaceAll(e.attribute("style"), " ", ""), "align:super")
}

// isHoverCard knows the card, as against the words that bring it up, by a name such as "tooltip-text".
func isHoverCard(names string) bool {
	if !containsAny(names, "over", "ooltip") {
		return false
	}
	return slices.ContainsFunc(strings.Fields(strings.ToLower(names)), func(name string) bool {
		return containsAny(name, "tooltip", "popover", "rollover", "hover-card", "hovercard") && containsAny(name, "text", "content", "block", "body", "card") &&
			!containsAny(name, "link", "trigger")
	})
}

// isEmbeddedPost knows the markup that social networks give out. A post's words are not the article's.
func isEmbeddedPost(names string) bool {
	return containsAny(names, "twitter-tweet", "twitter-video", "instagram-media", "tiktok-embed", "bluesky-embed", "mastodon-embed", "reddit-embed",
		"text-post-media", "fb-post", "fb-xfbml", "telegram-post", "truthsocial-embed", "embed-twitter", "tweet-embed", "social-embed")
}

func containsAny(s string, parts ...string) bool {
	return strings.TrimSpace(s) != "" && slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(s, part) })
}
